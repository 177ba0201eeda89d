package p;
void main() {}
