//! A placement written as a board.

/// The board as lines of `.` and `Q`, each with its line end.
pub fn draw(placement: &[usize]) -> String {
    let size = placement.len();
    // Start with dots only. Each line is one byte longer than the row, for its line end.
    let mut board = vec![b'.'; size * (size + 1)];
    for (line, &column) in board.chunks_mut(size + 1).zip(placement) {
        line[..size][column] = b'Q';
        line[size] = b'\n';
    }
    String::from_utf8(board).expect("a board is ASCII")
}
