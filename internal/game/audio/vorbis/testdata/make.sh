#!/bin/sh
# Makes the fixtures with sox and oggenc, and their references with oggdec.
# Sudden bursts over a tone make the encoder use both block sizes.
set -eu
cd "$(dirname "$0")"
fixture() { # name rate channels quality seconds
	sox -R -n -r "$2" -c "$3" -b 16 -t wav tone.tmp synth "$5" sine 200-3000 triangle 330 sine 900 vol 0.2
	sox -R -n -r "$2" -c "$3" -b 16 -t wav burst.tmp synth 0.01 whitenoise pinknoise vol 0.6 pad 0.11
	sox -R -m -v 1 -t wav tone.tmp -v 1 -t wav burst.tmp -t wav mix.tmp
	oggenc -Q -s 1 -q "$4" -o "$1.ogg" mix.tmp
	oggdec -Q -R -o "$1.pcm" "$1.ogg"
	rm tone.tmp burst.tmp mix.tmp
}
fixture mono-8k 8000 1 0 0.4
fixture stereo-44k 44100 2 4 0.2
fixture stereo-22k-best 22050 2 10 0.2
fixture six-channels 44100 6 -1 0.14
