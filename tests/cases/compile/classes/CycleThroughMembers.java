class First extends Second.Inner {
    static class Part {}
}
class Second extends First.Part {
    static class Inner {}
}
