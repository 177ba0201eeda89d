package zoo;
class Animal {
    protected int legs;
}
interface Limbs {
    int legs = 4;
}
public abstract class Mammal extends Animal implements Limbs {
    abstract void eat();
    static int abs(int first, int second) { return 0; }
}
