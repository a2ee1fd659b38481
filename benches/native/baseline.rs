//! The standard that the teaching search is held to: the same search, native and recursive, with
//! the size given at run time and no allocation per call. It keeps no timeline and no heat map.

use std::hint::black_box;

const JUMPS: [(i32, i32); 8] =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)];

struct Knight {
    rows: i32,
    cols: i32,
    visited: Vec<bool>,
    calls: u64,
}

impl Knight {
    fn visit(&mut self, row: i32, col: i32, step: i32) -> bool {
        self.calls += 1;
        if step == self.rows * self.cols {
            return true;
        }
        self.visited[(row * self.cols + col) as usize] = true;
        for (down, right) in JUMPS {
            let (row, col) = (row + down, col + right);
            if (0..self.rows).contains(&row)
                && (0..self.cols).contains(&col)
                && !self.visited[(row * self.cols + col) as usize]
                && self.visit(row, col, step + 1)
            {
                return true;
            }
        }
        self.visited[(row * self.cols + col) as usize] = false;
        false
    }
}

pub fn run() {
    let (rows, cols) = black_box((8, 8));
    let mut calls = 0;
    let took = crate::time(2, || {
        let mut knight =
            Knight { rows, cols, visited: vec![false; (rows * cols) as usize], calls: 0 };
        assert!(knight.visit(0, 0, 1));
        calls = knight.calls;
    });
    println!("{}", serde_json::json!({"calls": calls, "milliseconds": crate::milliseconds(took)}));
}
