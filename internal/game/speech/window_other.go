//go:build !windows && !js

package speech

import "os/exec"

func hideWindow(*exec.Cmd) {}
