//! A tour written as the tutorial prints it: each square's step number, from 1.

use std::io::{self, Write};

use crate::grid::{Cell, Size};

/// Columns are right-aligned, and a hole is `X`.
pub fn write(size: Size, path: &[Cell], out: &mut impl Write) -> io::Result<()> {
    let mut steps = vec![0; size.area()];
    for (step, &cell) in (1_u32..).zip(path) {
        steps[cell as usize] = step;
    }
    let width = path.len().max(1).ilog10() as usize + 1;
    let mut line = Vec::new();
    for row in steps.chunks(size.cols as usize) {
        line.clear();
        line.resize(row.len() * (width + 1), b' ');
        for (&step, field) in row.iter().zip(line.chunks_mut(width + 1)) {
            field[width - 1] = b'X';
            let mut rest = step;
            for digit in field[..width].iter_mut().rev() {
                if rest > 0 {
                    *digit = b'0' + (rest % 10) as u8;
                }
                rest /= 10;
            }
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
