@interface Note { Object value(); }
