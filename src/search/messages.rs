//! What is said of a rule or an order that a puzzle does not have.

use crate::sentence;
use crate::sentence::Sentence;

pub fn unknown_rule(name: &str, known: &[&str]) -> Sentence {
    if known.is_empty() {
        return sentence!(
            "unknown rule '{name}': this puzzle has no rules",
            "没有名为“{name}”的剪枝规则：这个谜题没有剪枝规则"
        );
    }
    let known = Sentence::list(known);
    sentence!(
        "unknown rule '{name}': the rules are {known}, or none",
        "没有名为“{name}”的剪枝规则：可用的有 {known}，不剪枝则写 none",
        known
    )
}

pub fn unknown_order(name: &str, known: &[&str]) -> Sentence {
    if known.is_empty() {
        return sentence!(
            "unknown order '{name}': this puzzle has no choice of order",
            "没有名为“{name}”的走法顺序：这个谜题的顺序是固定的"
        );
    }
    let known = Sentence::list(known);
    sentence!(
        "unknown order '{name}': the orders are {known}",
        "没有名为“{name}”的走法顺序：可用的有 {known}",
        known
    )
}
