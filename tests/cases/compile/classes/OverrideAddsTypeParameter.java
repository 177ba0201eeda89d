class Base {
    Base copy(String name) { return null; }
}
class Mine extends Base {
    <T extends Mine> T copy(String name) { return null; }
}
