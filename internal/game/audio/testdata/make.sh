#!/bin/sh
# Makes the MP3 fixtures: 0.2 s of 400 Hz, and of 600 Hz on the right. Needs python3 and lame.
set -eu
cd "$(dirname "$0")"
python3 -c '
import math, struct, sys
for i in range(8820):
    sys.stdout.buffer.write(struct.pack("<2h", *(int(26000 * math.cos(2 * math.pi * hz * i / 44100)) for hz in (400, 600))))' >tone.raw
lame --quiet -r -s 44.1 -m s -b 128 --add-id3v2 --tt Tone tone.raw stereo.mp3
lame --quiet -r -s 44.1 -a -V 4 --resample 22.05 tone.raw mono-22k.mp3
lame --quiet -r -s 44.1 -a --resample 8 tone.raw mono-8k.mp3
rm tone.raw
