@interface Note { int size(int unit); }
