interface Maker {
    <T> T make();
}
class Base {
    public Object make() { return null; }
}
class Mine extends Base implements Maker {}
