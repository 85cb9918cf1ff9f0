# shellcheck shell=bash
# Sourced by the other scripts: a Python for training/, made on first use. Players never need it.

# Puts the environment first on PATH, and builds gomoku-lab as $GOMOKU_LAB with this cargo profile.
prepare_training() {
  local profile=$1 root requirements environment
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  requirements=$root/training/requirements.txt
  environment=${XDG_CACHE_HOME:-$HOME/.cache}/gomoku/python
  if ! cmp -s "$requirements" "$environment/requirements.txt"; then
    echo "Installing PyTorch and the other Python packages in $environment" >&2
    if command -v micromamba >/dev/null; then
      # This PyTorch comes without the gigabytes of GPU libraries that pip's brings.
      local packages
      mapfile -t packages < <(sed 's/^torch/pytorch-cpu/' "$requirements")
      micromamba create -y -q -p "$environment" -c conda-forge python=3.12 "${packages[@]}"
    else
      # Python 3.12 or newer.
      python3 -m venv "$environment"
      "$environment/bin/pip" install -q -r "$requirements"
    fi
    cp "$requirements" "$environment/requirements.txt"
  fi
  export PATH=$environment/bin:$PATH PYTHONPATH=$root

  require_cargo
  cargo build --locked --manifest-path "$root/Cargo.toml" --profile "$profile" -p gomoku-lab
  export GOMOKU_LAB=${CARGO_TARGET_DIR:-$root/target}/${profile/#dev/debug}/gomoku-lab
}
