class A implements Cloneable extends Object {}
