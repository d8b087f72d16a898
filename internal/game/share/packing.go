package share

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"lianliankan/internal/diag"
	"lianliankan/internal/game/content"
	"lianliankan/internal/i18n"
)

const (
	version = "1"
	// mostBytes bounds what a link unpacks to.
	mostBytes = 2 << 20
)

// pack writes fields as the text of a fragment, and reports whether they are few enough bytes to be read again.
func pack(fields [][]byte) (string, bool) {
	var plain []byte
	for _, field := range fields {
		plain = append(binary.AppendUvarint(plain, uint64(len(field))), field...)
		if len(plain) > mostBytes {
			return "", false
		}
	}
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes all
	_, _ = writer.Write(plain)
	_ = writer.Close()
	text := version + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if strings.TrimRight(text, "-_") != text {
		text += "AA" // a chat program would take the last sign for the sentence's, and what follows the stream is ignored
	}
	return text, true
}

func isWhole(text string) bool {
	unsound := errors.New("unsound")
	_, err := unpack(text, longestChallenge, unsound, unsound)
	return err == nil
}

// unpack reads what pack wrote, up to so many characters. The caller words two of its errors.
func unpack(text string, longest int, damaged, tooLarge error) ([][]byte, error) {
	if len(text) > longest {
		return nil, tooLarge
	}
	// Messengers and people add full stops, brackets and tracking to the end.
	if end := strings.IndexFunc(text, func(r rune) bool { return !isBase64(r) }); end >= 0 {
		text = text[:end]
	}
	body, known := strings.CutPrefix(text, version)
	if !known && text != "" && text[0] > version[0] && text[0] <= '9' {
		return nil, diag.New("", 0, i18n.M("the link was made by a newer version of the game"), i18n.M("reload the page, or update the game"))
	}
	packed, _ := base64.RawURLEncoding.DecodeString(body) // what is missing shows when it is unpacked
	reader, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil || !known {
		return nil, damaged
	}
	plain, err := io.ReadAll(io.LimitReader(reader, mostBytes+1))
	if len(plain) > mostBytes {
		return nil, tooLarge
	}
	fields, whole := split(plain)
	if err != nil || !whole {
		return nil, damaged
	}
	if len(fields)/2 >= content.MostFiles {
		return nil, tooLarge
	}
	return fields, nil
}

func isBase64(r rune) bool {
	return r == '-' || r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func split(plain []byte) (fields [][]byte, whole bool) {
	for len(plain) > 0 && len(fields) <= 2*content.MostFiles {
		length, size := binary.Uvarint(plain)
		if size <= 0 || length > uint64(len(plain)-size) {
			return nil, false
		}
		fields, plain = append(fields, plain[size:size+int(length)]), plain[size+int(length):]
	}
	return fields, true
}
