class A extends Object, Number {}
