//! Tours of any size in each form that programs print: whole, with two steps swapped, and cut short.

use gridwalk::Answer;
use gridwalk::puzzles::tour::verify::{Finding, Note, check};
use proptest::prelude::*;
use proptest::sample::select;

use crate::cases::{Knight, seeded};

/// `S` is the step, `R` the row, `C` the column, `N` the square's number and `A` its name.
const MOVES: [(&str, &str); 25] = [
    ("A", ""),
    ("A", " -> "),
    ("S. A", "\n"),
    ("the knight goes to A", "\n"),
    ("move S: A", "\n"),
    ("R,C", " "),
    ("R,C", "\n"),
    ("R,C", "->"),
    ("R C", "\n"),
    ("S R C", "\n"),
    ("R,C,S", "\n"),
    ("(R, C)", " → "),
    ("[R, C]", ", "),
    ("S:(R,C)", " "),
    ("step S: (R, C)", "\n"),
    ("step S: (R, C)", "\n\n"),
    ("step S: (R, C)", " "),
    ("move #S - row R, col C", "\n"),
    ("row R col C step S", "\n"),
    ("第S步：（R，C）", "\n"),
    ("第 S 步：R行C列", "\n"),
    ("x=R y=C", "\n"),
    ("x = R, y = C", "; "),
    ("N", " "),
    ("N", "\n"),
];
const COLOURS: [(&str, &str); 5] = [
    ("", ""),
    ("\u{1b}[1;31m", "\u{1b}[0m"),
    ("[32m", "[0m"),
    ("←[38;5;208m", "←[m"),
    ("^[[44m", "^[[0m"),
];
const UNVISITED: [&str; 8] = [".", "_", "__", "-", "None", "null", "-1", "0"];

#[derive(Clone, Debug)]
struct Walk {
    rows: u32,
    cols: u32,
    /// Steps, rows and columns count from this.
    from: u32,
    path: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Moves((&'static str, &'static str)),
    Matrix { unvisited: &'static str, separator: &'static str, is_lettered: bool },
    Bordered { width: usize, mark: &'static str },
    EachMove { unvisited: &'static str, between: &'static str },
}

impl Walk {
    fn entries(&self, length: usize, unvisited: &str) -> Vec<Vec<String>> {
        // A program that counts from 0 cannot also leave a 0 on the other squares.
        let unvisited = if unvisited == "0" && self.from == 0 { "-1" } else { unvisited };
        let mut entries = vec![unvisited.to_string(); (self.rows * self.cols) as usize];
        for (step, &cell) in (self.from..).zip(&self.path[..length]) {
            entries[cell as usize] = step.to_string();
        }
        entries.chunks(self.cols as usize).map(<[String]>::to_vec).collect()
    }

    fn print(&self, form: Form, (on, off): (&str, &str)) -> String {
        let matrix = |rows: Vec<Vec<String>>, separator: &str| {
            let row = |row: &Vec<String>| {
                let entries: Vec<_> =
                    row.iter().map(|entry| format!("{on}{entry:>2}{off}")).collect();
                entries.join(separator) + "\n"
            };
            rows.iter().map(row).collect::<String>()
        };
        match form {
            Form::Moves((pattern, separator)) => {
                let moves = (self.from..).zip(&self.path).map(|(step, cell)| {
                    let (row, col) = (cell / self.cols, cell % self.cols);
                    let numbers = [
                        ("S", step),
                        ("R", row + self.from),
                        ("C", col + self.from),
                        ("N", cell + self.from),
                    ];
                    let fill = |text: String, (name, number): (&str, u32)| {
                        text.replace(name, &number.to_string())
                    };
                    let name = format!("{}{}", char::from(b'A' + col as u8), self.rows - row);
                    format!(
                        "{on}{}{off}",
                        numbers.into_iter().fold(pattern.into(), fill).replace('A', &name)
                    )
                });
                moves.collect::<Vec<_>>().join(separator) + "\n"
            }
            Form::Matrix { unvisited, separator, is_lettered } => {
                let mut rows = self.entries(self.path.len(), unvisited);
                if is_lettered {
                    let letters = || ('A'..='Z').map(String::from);
                    for (row, letter) in rows.iter_mut().zip(letters()) {
                        row.insert(0, letter);
                    }
                    rows.insert(0, letters().take(self.cols as usize).collect());
                }
                matrix(rows, separator)
            }
            Form::Bordered { width, mark } => {
                let marks = |count| vec![mark.to_string(); count];
                let edge = vec![marks(self.cols as usize + 2 * width); width];
                let inside = self.entries(self.path.len(), "0").into_iter();
                let inside = inside.map(|row| [marks(width), row, marks(width)].concat());
                matrix([edge.clone(), inside.collect(), edge].concat(), " ")
            }
            Form::EachMove { unvisited, between } => {
                let boards = (1..=self.path.len()).map(|length| {
                    let cell = self.path[length - 1];
                    let square = format!("{length}: ({}, {})", cell / self.cols, cell % self.cols);
                    between.replace('S', &square) + &matrix(self.entries(length, unvisited), " ")
                });
                boards.collect()
            }
        }
    }
}

fn tours() -> impl Strategy<Value = Walk> {
    let sides = prop_oneof![8 => (5..9_u32, 5..9_u32), 1 => Just((3, 4)), 1 => Just((4, 3)), 1 => Just((26, 5))];
    (sides, 0..2_u32, 0..12_u32).prop_filter_map("no tour", |((rows, cols), from, start)| {
        let Answer::Yes { path } = Knight::plain(rows, cols, start, false).answer() else {
            return None;
        };
        Some(Walk { rows, cols, from, path })
    })
}

fn forms() -> impl Strategy<Value = Form> {
    let unvisited = || select(&UNVISITED[..]);
    prop_oneof![
        5 => select(&MOVES[..]).prop_map(Form::Moves),
        2 => (unvisited(), select(&[" ", "\t", ", ", " | "][..]), any::<bool>())
            .prop_map(|(unvisited, separator, is_lettered)| Form::Matrix { unvisited, separator, is_lettered }),
        1 => (1..4_usize, select(&["-1", "-2", "999"][..])).prop_map(|(width, mark)| Form::Bordered { width, mark }),
        2 => (unvisited(), select(&["\n", "", "-----\n", "move S\n", "\u{1b}[2J\u{1b}[H"][..]))
            .prop_map(|(unvisited, between)| Form::EachMove { unvisited, between }),
    ]
}

/// Makes a walk into a program's whole output.
fn printers() -> impl Strategy<Value = (Form, (&'static str, &'static str), &'static str)> {
    (forms(), select(&COLOURS[..]), select(&["\n", "\r\n"][..]))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_right_tour_is_read_in_every_form(tour in tours(), (form, colour, newline) in printers()) {
        let text = format!("Found it:\n{}Time: 3 ms\n", tour.print(form, colour)).replace('\n', newline);
        let checked = check(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert!(checked.is_tour(), "{}\n{text}", checked.sentence().en);
        prop_assert_eq!((checked.size.rows, checked.size.cols, checked.path), (tour.rows, tour.cols, tour.path));
    }

    #[test]
    fn swapped_steps_are_a_jump_in_every_form(tour in tours(), index in 6..11_usize, (form, colour, newline) in printers(), is_second: bool) {
        let mut wrong = tour.clone();
        wrong.path.swap(index, index + 1);
        let before = if is_second { tour.print(form, colour) + "Another:\n" } else { String::new() };
        let text = (before + &wrong.print(form, colour)).replace('\n', newline);
        let checked = check(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert!(matches!(checked.finding, Finding::Jump { .. }), "{}\n{text}", checked.sentence().en);
        prop_assert_eq!(&checked.path[..], &tour.path[..index], "{}", text);
    }

    #[test]
    fn an_unfinished_walk_is_no_tour_in_any_form(mut walk in tours(), missing in 1..7_usize, (form, colour, newline) in printers()) {
        walk.path.truncate(walk.path.len() - missing);
        let text = walk.print(form, colour).replace('\n', newline);
        let checked = check(&text).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        // One 0 a move away from step 1 is, letter for letter, a tour that counts from 0.
        let is_tour_from_zero = missing == 1 && checked.notes.contains(&Note::ZeroIsStart) && !matches!(form, Form::EachMove { .. });
        prop_assert!(is_tour_from_zero || matches!(checked.finding, Finding::Unfinished { .. }), "{}\n{text}", checked.sentence().en);
    }
}
