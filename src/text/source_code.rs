//! Tells a program from what a program prints.

/// Two of these make a text source code.
const CODE: [&str; 14] = [
    "#include",
    "main(",
    "using namespace",
    "public class",
    "import ",
    "def ",
    "scanf",
    "printf(",
    "print(",
    "println(",
    "input()",
    "cin >>",
    "return ",
    "while",
];

pub fn is_source_code(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    CODE.iter().filter(|word| lower.contains(*word)).count() >= 2
}
