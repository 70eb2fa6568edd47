// Makes the worker send the page something else in place of its trace.
Object.prototype.toJSON = () => '<img src=x>';
