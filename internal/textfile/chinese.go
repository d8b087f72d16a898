//go:build !js

package textfile

import "golang.org/x/text/encoding/simplifiedchinese"

// Chinese is GB18030, and gbk the part of it that every program reads.
var (
	Chinese = simplifiedchinese.GB18030
	gbk     = simplifiedchinese.GBK
)
