use gridwalk::check::{Flaw, Requirements};

/// `S.X / ... ` with the door at the bottom right.
fn dog() -> Requirements<'static> {
    Requirements {
        is_move: |down, across| down + across == 1,
        rows: 2,
        cols: 3,
        blocked: &[false, false, true, false, false, false],
        length: 4,
        start: Some(0),
        end: Some(5),
        closed: false,
    }
}

#[test]
fn each_flaw_of_a_walk_is_named() {
    assert_eq!(dog().check(&[0, 1, 4, 5]), Ok(()));
    for (path, flaw) in [
        (&[0, 3, 6, 5][..], Flaw::OffBoard { step: 2 }),
        (&[0, 1, 2, 5], Flaw::Blocked { step: 2 }),
        (&[0, 1, 0, 5], Flaw::Repeat { step: 2 }),
        (&[0, 4, 1, 5], Flaw::IllegalMove { step: 1 }),
        (&[0, 1, 4], Flaw::Length { have: 3, need: 4 }),
        (&[], Flaw::Length { have: 0, need: 4 }),
        (&[1, 0, 3, 4], Flaw::WrongStart),
        (&[0, 1, 4, 3], Flaw::WrongEnd),
    ] {
        assert_eq!(dog().check(path), Err(flaw), "{path:?}");
    }
}

#[test]
fn a_step_does_not_wrap_round_the_edge() {
    let requirements = Requirements { blocked: &[], length: 2, start: None, end: None, ..dog() };
    assert_eq!(requirements.check(&[2, 3]), Err(Flaw::IllegalMove { step: 1 }));
}

#[test]
fn a_closed_tour_must_return() {
    let ring = [0, 5, 6, 1, 8, 3, 2, 7];
    let knight = Requirements {
        is_move: |down, across| down * across == 2,
        rows: 3,
        blocked: &[],
        end: None,
        ..dog()
    };
    let closed = |length| Requirements { length, closed: true, ..knight.clone() };
    assert_eq!(closed(8).check(&ring), Ok(()));
    assert_eq!(closed(7).check(&ring[..7]), Err(Flaw::NotClosed));
}
