# shellcheck shell=bash
# Sourced by the other scripts: which Debian or Ubuntu packages are needed, and how to get them.

build_packages=(build-essential pkg-config libasound2-dev)
window_packages=(
  libvulkan1 mesa-vulkan-drivers libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
  libwayland-client0
)

install_for_playing() {
  install_missing "${build_packages[@]}" "${window_packages[@]}"
}

install_for_testing() {
  install_missing "${build_packages[@]}" "${window_packages[@]}" xvfb xdotool
}

# Installs those of the named packages that are missing, asking first if a person is there.
install_missing() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so no system packages are installed: see README.md." >&2
    return
  fi
  local package answer missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "These system packages are missing and will be installed: ${missing[*]}" >&2
  if [[ -t 0 ]]; then
    read -r -p "Install them now? [Y/n] " answer
    if [[ -n $answer && $answer != [Yy]* ]]; then
      echo "Nothing was installed. To do it yourself: sudo apt-get install ${missing[*]}" >&2
      exit 1
    fi
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  # One unreachable third-party source should not stop the install.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

require_cargo() {
  command -v cargo >/dev/null && return
  echo "cargo was not found. Install Rust 1.95 or newer from https://rustup.rs first." >&2
  exit 1
}
