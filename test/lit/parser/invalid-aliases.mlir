// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

#a = 1
// expected-error @below {{redefinition of attribute alias id 'a'}}
#a = 2

// -----

!t = i8
// expected-error @below {{redefinition of type alias id 't'}}
!t = i8

// -----

// expected-error @below {{attribute names with a '.' are reserved for dialect-defined names}}
#a.b = 1

// -----

// expected-error @below {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i8

// -----

// expected-error @below {{expected '=' in attribute alias definition}}
#a 1

// -----

// expected-error @below {{expected '=' in type alias definition}}
!t i8

// -----

// expected-error @below {{undefined symbol alias id 'a'}}
#a = [#a]

// -----

// expected-error @below {{#"q"<"a<b>"> : 'none' attribute created with unregistered dialect}}
#a = #q.a<b>

// -----

// expected-error @below {{`!"q"<"t">` type created with unregistered dialect}}
!t = !q.t
