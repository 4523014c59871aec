//! The two ways in which judges write a placement.

/// The board as lines of `.` and `Q`, each with its line end.
pub fn drawing(placement: &[usize]) -> String {
    let width = placement.len() + 1;
    let mut board = vec![b'.'; placement.len() * width];
    for (line, &column) in board.chunks_mut(width).zip(placement) {
        line[column] = b'Q';
        line[width - 1] = b'\n';
    }
    String::from_utf8(board).expect("a board is ASCII")
}

/// The columns counted from 1, with `separator` between them.
pub fn one_based(placement: &[usize], separator: &str) -> String {
    let columns: Vec<String> = placement.iter().map(|c| (c + 1).to_string()).collect();
    columns.join(separator)
}
