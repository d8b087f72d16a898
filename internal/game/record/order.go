package record

import (
	"math/big"
	"slices"
)

// longestOrder bounds the tiles of a packed shuffle.
const longestOrder = 1 << 14

// packOrder writes a shuffle as one number, in the fewest bytes that hold any of its length. Its
// digits, the least first, say which of the tiles that are still unplaced comes next.
func packOrder(order []int) []byte {
	number, weight, unplaced := new(big.Int), big.NewInt(1), upTo(len(order))
	for _, from := range order {
		digit := max(slices.Index(unplaced, from), 0) // an order that was played has each tile once
		number.Add(number, new(big.Int).Mul(weight, big.NewInt(int64(digit))))
		weight.Mul(weight, big.NewInt(int64(len(unplaced))))
		unplaced = slices.Delete(unplaced, digit, digit+1)
	}
	return number.FillBytes(make([]byte, (weight.BitLen()+7)/8))
}

// unpackOrder reports whether the bytes are an order of so many tiles.
func unpackOrder(data []byte, tiles int) ([]int, bool) {
	if len(data) < tiles/8 || len(data) > 2*tiles+1 {
		return nil, false
	}
	number, digit, unplaced := new(big.Int).SetBytes(data), new(big.Int), upTo(tiles)
	var order []int
	for len(unplaced) > 0 {
		number.QuoRem(number, big.NewInt(int64(len(unplaced))), digit)
		i := int(digit.Int64())
		order = append(order, unplaced[i])
		unplaced = slices.Delete(unplaced, i, i+1)
	}
	return order, number.Sign() == 0
}

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
