package ui

import "runtime"

const inBrowser = runtime.GOOS == "js"

// wheelNotch turns the wheel's units into notches: browsers count pixels.
var wheelNotch = map[bool]float64{false: 1, true: 0.01}[inBrowser]
