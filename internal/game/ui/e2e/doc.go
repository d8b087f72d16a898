// Package e2e tests the real program in a real window, with clicks and keys from xdotool.
// The tests skip where there is no X display, unless LIANLIANKAN_TEST_ALL is set.
package e2e
