package audio

// PlayClip is Play for a sound that is none of the game's effects, such as a plugin's. Nil is silent.
func (p *Player) PlayClip(clip *Clip) {
	if p == nil || clip == nil || p.device.Load() == nil || p.controls.effects.Load() == 0 {
		return
	}
	select {
	case p.controls.requests <- request{clip: clip}:
	default:
	}
}
