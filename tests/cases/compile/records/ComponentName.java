record R(int hashCode) {}
