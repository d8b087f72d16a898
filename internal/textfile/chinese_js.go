package textfile

import (
	"errors"
	"syscall/js"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"lianliankan/internal/browser"
)

// Chinese is GB18030, by the browser's tables in place of ours. A browser cannot write it, so
// a file that is changed there is saved as UTF-8.
var (
	Chinese encoding.Encoding = browserEncoding("gb18030")
	gbk                       = Chinese
)

type browserEncoding string

func (label browserEncoding) NewDecoder() *encoding.Decoder {
	return &encoding.Decoder{Transformer: wholeText(func(data []byte) (string, error) {
		return js.Global().Get("TextDecoder").New(string(label)).Call("decode", browser.Array(data)).String(), nil
	})}
}

func (browserEncoding) NewEncoder() *encoding.Encoder {
	return &encoding.Encoder{Transformer: wholeText(func([]byte) (string, error) { return "", errors.ErrUnsupported })}
}

// wholeText is a transformer that needs all of its input at once.
type wholeText func([]byte) (string, error)

func (wholeText) Reset() {}

func (convert wholeText) Transform(to, from []byte, atEnd bool) (written, read int, err error) {
	if !atEnd {
		return 0, 0, transform.ErrShortSrc
	}
	text, err := convert(from)
	switch {
	case err != nil:
		return 0, 0, err
	case len(text) > len(to):
		return 0, 0, transform.ErrShortDst
	}
	return copy(to, text), len(from), nil
}
