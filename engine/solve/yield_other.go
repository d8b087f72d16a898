//go:build !js

package solve

// yield has nothing to do where goroutines are preempted.
func yield() {}
