package audio

func decodeOgg([]byte) (*Clip, *refusal) { return nil, unsupported("Ogg") }
