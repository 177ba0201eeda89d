// This takes javac exponential time.
interface I0 extends I1, J1 {} interface J0 extends I1, J1 {}
interface I1 extends I2, J2 {} interface J1 extends I2, J2 {}
interface I2 extends I3, J3 {} interface J2 extends I3, J3 {}
interface I3 extends I4, J4 {} interface J3 extends I4, J4 {}
interface I4 extends I5, J5 {} interface J4 extends I5, J5 {}
interface I5 extends I6, J6 {} interface J5 extends I6, J6 {}
interface I6 extends I7, J7 {} interface J6 extends I7, J7 {}
interface I7 extends I8, J8 {} interface J7 extends I8, J8 {}
interface I8 extends I9, J9 {} interface J8 extends I9, J9 {}
interface I9 extends I10, J10 {} interface J9 extends I10, J10 {}
interface I10 extends I11, J11 {} interface J10 extends I11, J11 {}
interface I11 extends I12, J12 {} interface J11 extends I12, J12 {}
interface I12 extends I13, J13 {} interface J12 extends I13, J13 {}
interface I13 extends I14, J14 {} interface J13 extends I14, J14 {}
interface I14 extends I15, J15 {} interface J14 extends I15, J15 {}
interface I15 extends I16, J16 {} interface J15 extends I16, J16 {}
interface I16 extends I17, J17 {} interface J16 extends I17, J17 {}
interface I17 extends I18, J18 {} interface J17 extends I18, J18 {}
interface I18 extends I19, J19 {} interface J18 extends I19, J19 {}
interface I19 extends I20, J20 {} interface J19 extends I20, J20 {}
interface I20 extends I21, J21 {} interface J20 extends I21, J21 {}
interface I21 extends I22, J22 {} interface J21 extends I22, J22 {}
interface I22 extends I23, J23 {} interface J22 extends I23, J23 {}
interface I23 extends I24, J24 {} interface J23 extends I24, J24 {}
interface I24 extends I25, J25 {} interface J24 extends I25, J25 {}
interface I25 extends I26, J26 {} interface J25 extends I26, J26 {}
interface I26 extends I27, J27 {} interface J26 extends I27, J27 {}
interface I27 extends I28, J28 {} interface J27 extends I28, J28 {}
interface I28 extends I29, J29 {} interface J28 extends I29, J29 {}
interface I29 extends I30, J30 {} interface J29 extends I30, J30 {}
interface I30 {} interface J30 {}
class A implements I0 {
    Object o = (Runnable) this;
}
