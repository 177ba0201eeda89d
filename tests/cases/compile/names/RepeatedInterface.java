class A implements Cloneable, Cloneable {}
