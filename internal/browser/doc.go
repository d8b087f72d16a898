// Package browser is the way to the site's script, whose source is in tools/release/site.
// On other platforms it is empty.
package browser
