//! Reading a sudoku from a picture: pixels in, a doubted grid out.
