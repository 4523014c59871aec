//! A placement written as a board.

/// The board as lines of `.` and `Q`, each with its line end.
pub fn draw(placement: &[usize]) -> String {
    let width = placement.len() + 1;
    let mut board = vec![b'.'; placement.len() * width];
    for (line, &column) in board.chunks_mut(width).zip(placement) {
        line[column] = b'Q';
        line[width - 1] = b'\n';
    }
    String::from_utf8(board).expect("a board is ASCII")
}
