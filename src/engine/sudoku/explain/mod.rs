//! Explaining any puzzle to the end, one deduction at a time.
