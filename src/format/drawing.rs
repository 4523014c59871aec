/// The board as lines of `.` and `Q`, each with its line end.
pub fn draw(placement: &[usize]) -> String {
    let size = placement.len();
    let width = size + 1; // a line holds a row and its line end
    let mut board = vec![b'.'; size * width]; // bytes, because a `String` cannot change by index
    for (row, &column) in placement.iter().enumerate() {
        assert!(column < size);
        board[row * width + column] = b'Q';
        board[row * width + size] = b'\n';
    }
    String::from_utf8(board).expect("a board is ASCII")
}
