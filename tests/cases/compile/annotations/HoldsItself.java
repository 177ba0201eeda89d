@interface Note { Note inner(); }
