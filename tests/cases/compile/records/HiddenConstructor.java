public record R(int n) {
    R {}
}
