package sandbox

import lua "github.com/yuin/gopher-lua"

// DefaultBudget is the number of steps that one call may take.
const DefaultBudget = 5_000_000

// The limits on a running script. docs/lua.md lists them.
const (
	maxCallBytes   = 48 << 20 // allocated by one call, garbage included
	maxWorldBytes  = 8 << 20  // kept from one call to the next
	maxString      = 1 << 20
	maxCallDepth   = 5000
	maxPcallDepth  = 200
	maxStackValues = 1 << 17
	maxResults     = 8000 // from unpack and string.byte
	maxMetaChain   = 100
	maxPrints      = 100 // lines from one call
	maxPrintBytes  = 1000
)

// The limits on a file. They keep gopher-lua's compiler, which is quadratic, quick.
const (
	maxSource    = 128 << 10
	maxNesting   = 200
	maxFunctions = 2000
	maxConstants = 2000 // in one function
	maxListItems = 25_000
	maxLocals    = 200
	maxUpvalues  = 255
)

// What things count as, in bytes: near their real size, and the same on every platform.
const (
	tableBytes    = 96
	slotBytes     = 32
	hashPartBytes = 640
	entryBytes    = 160
	functionBytes = 64
	upvalueBytes  = 64
	stringBytes   = 24
	bytesPerStep  = 32
)

// arrayLimit is the first whole-number key that is hashed. gopher-lua keeps lower ones
// in a slice, and fills the gap up to each.
const arrayLimit = 1 << 13

func init() { lua.MaxArrayIndex = arrayLimit }
