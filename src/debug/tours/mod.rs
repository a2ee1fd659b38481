//! The verdict on a knight's tour program that has no judge. What is not sure is not called wrong.

mod assessment;
mod findings;
mod running;
mod search;
mod suggestion;

pub use self::assessment::{TourRun, assess};
pub use self::findings::{TourFinding, TourFindings};
pub use self::running::{needs_no_judge, run_tour, tour_input};
pub use self::search::{printed_tour, tour_question};
