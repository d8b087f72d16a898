package browser

import (
	"errors"
	"syscall/js"
)

// Page is what the site's script offers.
var Page = js.Global().Get("lianliankan")

// Await waits for a promise, or gives any other value as it is. It lets the browser's events in,
// so it must not be called by one of their handlers.
func Await(promise js.Value) (js.Value, error) {
	var value js.Value
	settled := make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		settled <- nil
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- errors.New(js.Global().Call("String", args[0]).String())
		return nil
	})
	defer reject.Release()
	js.Global().Get("Promise").Call("resolve", promise).Call("then", resolve, reject)
	err := <-settled
	return value, err
}

// Handler makes a function of one argument that the page may call for as long as it lives.
func Handler(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// Array copies bytes into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
