package watch

import "errors"

func newNotifier() (notifier, error) { return nil, errors.ErrUnsupported }
