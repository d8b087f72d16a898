package content

// LargestZip lets a browser stop a download that AddZip would refuse.
const LargestZip = largestZip
