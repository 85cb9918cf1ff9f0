#!/usr/bin/env bash
# A Gomocup engine that plays along the top row. The name that it is run by picks its fault.
# It logs its commands, and the ids of its processes, in the working directory.
fault=${0##*-}
column=0
complaint=
echo $$ >>pids

move() {
  [[ -n $complaint ]] && echo "$complaint"
  case $fault in
    hang) sleep 600 & echo $! >>pids; wait ;;
    flood) while :; do echo 'MESSAGE still thinking'; done ;;
    crash) echo 'out of memory' >&2; exit 3 ;;
    occupied) echo 7,7 ;;
    offboard) echo -1,99 ;;
    forbidden) echo 3,11 ;;
    refuse) echo 'ERROR no move for you' ;;
    wordy) echo "$((column++)),0 depth 3, score 12" ;;
    suggest) echo 'SUGGEST 4,0' ;;
    noisy)
      head -c 200000 /dev/zero >&2
      printf 'ERROR unknown key\r\rDEBUG 1,1\r\377\376\rMESSAGE depth 1\rmessage depth 2\r 2, 0 \r'
      ;;
    *) echo "$((column++)),0" ;;
  esac
  # Still "thinking" just after the move: the next command is lost.
  if [[ $fault == deaf ]]; then read -r; fi
}

[[ $fault == noisy ]] && echo 'Welcome to 3,3'
while read -r line; do
  echo "$line" >>log
  line=${line%$'\r'}
  case $fault:$line in
    mute:*|anonymous:ABOUT) ;;
    small:START*) echo 'ERROR unsupported size' ;;
    *:'INFO rule 8') echo 'ERROR no Caro' ;;
    patient:'INFO rule 9') complaint='ERROR Unknown rule id: 9' ;;
    *:'INFO rule 9') echo 'ERROR Unknown rule id: 9' ;;
    old:RESTART) echo 'UNKNOWN RESTART' ;;
    stubborn:END) sleep 600 & echo $! >>pids; wait ;;
    *:ABOUT) echo 'name="Mock", version="1"' ;;
    *:START*|*:RESTART) echo OK ;;
    *:BEGIN|*:TURN*|*:DONE) move ;;
    *:PLAY*) echo "${line#PLAY }" ;;
    *:END) exit ;;
  esac
done
