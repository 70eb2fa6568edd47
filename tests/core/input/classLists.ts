// Class lists in the layouts that school systems export. Model-written, with made-up names.

/** Each pupil's item must hold that first name. `taps` is how many first ticks are wrong, if any. */
export const CLASS_LISTS = [
  {
    layout: 'a title over a numbered table',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Student list, Class 7B\t\t
No.\tName\tEmail
1\tAmelia Brown\tamelia.brown@school.example
2\tOliver Smith\toliver.smith@school.example
3\tMohammed Khan\tmohammed.khan@school.example
4\tZofia Nowak\tzofia.nowak@school.example
5\tYusuf Demir\tyusuf.demir@school.example
`,
  },
  {
    layout: 'two rows about the class',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class name\t7B\t
Teacher\tMs Lee\t
No.\tName\tE-mail
1\tAmelia Brown\tamelia.brown@school.example
2\tOliver Smith\toliver.smith@school.example
3\tMohammed Khan\tmohammed.khan@school.example
4\tZofia Nowak\tzofia.nowak@school.example
5\tYusuf Demir\tyusuf.demir@school.example
`,
  },
  {
    layout: 'S.No and Name of the Student',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B\t\t
S.No\tName of the Student\tEmail ID
1\tAmelia Brown\tamelia.brown@school.example
2\tOliver Smith\toliver.smith@school.example
3\tMohammed Khan\tmohammed.khan@school.example
4\tZofia Nowak\tzofia.nowak@school.example
5\tYusuf Demir\tyusuf.demir@school.example
`,
  },
  {
    layout: 'answers to a form',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Timestamp\tEmail Address\tYour name
12/09/2026 09:11:00\tamelia.brown@school.example\tAmelia Brown
12/09/2026 09:12:00\toliver.smith@school.example\tOliver Smith
12/09/2026 09:13:00\tmohammed.khan@school.example\tMohammed Khan
12/09/2026 09:14:00\tzofia.nowak@school.example\tZofia Nowak
12/09/2026 09:15:00\tyusuf.demir@school.example\tYusuf Demir
`,
  },
  {
    layout: 'surname, forename and codes',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `7B Maths
Legal Surname\tLegal Forename\tGender\tReg\tPrimary Email
Brown\tAmelia\tF\t7B\tamelia.brown@school.example
Smith\tOliver\tM\t7B\toliver.smith@school.example
Khan\tMohammed\tF\t7B\tmohammed.khan@school.example
Nowak\tZofia\tM\t7B\tzofia.nowak@school.example
Demir\tYusuf\tF\t7B\tyusuf.demir@school.example
`,
  },
  {
    layout: 'a closing total',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B\t\t
No.\tName\tE-mail
1\tAmelia Brown\tamelia.brown@school.example
2\tOliver Smith\toliver.smith@school.example
3\tMohammed Khan\tmohammed.khan@school.example
4\tZofia Nowak\tzofia.nowak@school.example
5\tYusuf Demir\tyusuf.demir@school.example
\tTotal: 5\t
`,
  },
  {
    layout: 'student numbers',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Student #\tName\tE-mail
100231\tAmelia Brown\tamelia.brown@school.example
100238\tOliver Smith\toliver.smith@school.example
100245\tMohammed Khan\tmohammed.khan@school.example
100252\tZofia Nowak\tzofia.nowak@school.example
100259\tYusuf Demir\tyusuf.demir@school.example
`,
  },
  {
    layout: 'full and preferred names',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `No.\tFull name\tPreferred name\tE-mail
1\tAmelia Brown\tAmelia\tamelia.brown@school.example
2\tOliver Smith\tOliver\toliver.smith@school.example
3\tMohammed Khan\tMohammed\tmohammed.khan@school.example
4\tZofia Nowak\tZofia\tzofia.nowak@school.example
5\tYusuf Demir\tYusuf\tyusuf.demir@school.example
`,
  },
  {
    layout: 'addresses after a space',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B register
Name Email
Amelia Brown amelia.brown@school.example
Oliver Smith oliver.smith@school.example
Mohammed Khan mohammed.khan@school.example
Zofia Nowak zofia.nowak@school.example
Yusuf Demir yusuf.demir@school.example
`,
  },
  {
    layout: 'numbered, surname first',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B
Student Name
1. Brown, Amelia
2. Smith, Oliver
3. Khan, Mohammed
4. Nowak, Zofia
5. Demir, Yusuf
`,
  },
  {
    layout: 'numbered, with addresses after a dash',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B
1. Amelia Brown - amelia.brown@school.example
2. Oliver Smith - oliver.smith@school.example
3. Mohammed Khan - mohammed.khan@school.example
4. Zofia Nowak - zofia.nowak@school.example
5. Yusuf Demir - yusuf.demir@school.example
`,
  },
  {
    layout: 'the recipients of an e-mail',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Amelia Brown <amelia@school.example>; Oliver Smith <oliver@school.example>; Mohammed Khan <mohammed@school.example>; Zofia Nowak <zofia@school.example>; Yusuf Demir <yusuf@school.example>`,
  },
  {
    layout: 'one column under two headings',
    taps: 2,
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Class 7B, Ms Lee, Autumn 2026
Name
Amelia Brown
Oliver Smith
Mohammed Khan
Zofia Nowak
Yusuf Demir
`,
  },
  {
    layout: 'German, with semicolons',
    pupils: ['Amelia', 'Oliver', 'Mohammed', 'Zofia', 'Yusuf'],
    pasted: `Klasse 7B;;;
Nr.;Nachname;Vorname;E-Mail
1;Brown;Amelia;amelia.brown@school.example
2;Smith;Oliver;oliver.smith@school.example
3;Khan;Mohammed;mohammed.khan@school.example
4;Nowak;Zofia;zofia.nowak@school.example
5;Demir;Yusuf;yusuf.demir@school.example
`,
  },
  {
    layout: 'a Zoom report',
    pupils: ['Ana', 'Bo', 'Cy', 'Di'],
    pasted: `Name (Original Name),User Email,Total Duration (Minutes),Guest
Ana Abara,ana@example.org,50,No
Bo Berg,bo@example.org,51,No
Cy Cole,cy@example.org,52,No
Di Dunn,di@example.org,53,No`,
  },
  {
    layout: 'a Teams report',
    pupils: ['Ana', 'Bo', 'Cy', 'Di'],
    pasted: `1. Summary
Meeting title\tMaths
Attended participants\t4
Start time\t1/10/26, 4:10:00 PM
End time\t1/10/26, 5:00:00 PM
Meeting duration\t50m 0s
Average attendance time\t48m 30s

2. Participants
Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole
Ana Abara\t1/10/26, 4:10:00 PM\t1/10/26, 5:00:00 PM\t50m 0s\tana@example.org\tana@example.org\tAttendee
Bo Berg\t1/10/26, 4:11:00 PM\t1/10/26, 5:00:00 PM\t49m 0s\tbo@example.org\tbo@example.org\tAttendee
Cy Cole\t1/10/26, 4:12:00 PM\t1/10/26, 5:00:00 PM\t48m 0s\tcy@example.org\tcy@example.org\tAttendee
Di Dunn\t1/10/26, 4:13:00 PM\t1/10/26, 5:00:00 PM\t47m 0s\tdi@example.org\tdi@example.org\tAttendee

3. In-Meeting Activities
Name\tJoin Time\tLeave Time\tDuration\tEmail\tRole
Ana Abara\t1/10/26, 4:10:00 PM\t1/10/26, 5:00:00 PM\t50m 0s\tana@example.org\tAttendee
Bo Berg\t1/10/26, 4:11:00 PM\t1/10/26, 5:00:00 PM\t49m 0s\tbo@example.org\tAttendee
Cy Cole\t1/10/26, 4:12:00 PM\t1/10/26, 5:00:00 PM\t48m 0s\tcy@example.org\tAttendee
Di Dunn\t1/10/26, 4:13:00 PM\t1/10/26, 5:00:00 PM\t47m 0s\tdi@example.org\tAttendee`,
  },
  {
    layout: 'a Google Classroom gradebook',
    pupils: ['Ana', 'Bo', 'Cy', 'Di'],
    pasted: `Last Name,First Name,Email Address,Essay,Quiz
Date,,,Sep 1,Sep 8
Points,,,50,10
Abara,Ana,ana@example.org,40,5
Berg,Bo,bo@example.org,41,6
Cole,Cy,cy@example.org,42,7
Dunn,Di,di@example.org,43,8`,
  },
  {
    layout: 'a Canvas gradebook',
    pupils: ['Ana', 'Bo', 'Cy', 'Di'],
    pasted: `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (78)
    Points Possible,,,,,10
"Abara, Ana",501,U1001,ana@example.org,Maths 7,6
"Berg, Bo",502,U1002,bo@example.org,Maths 7,7
"Cole, Cy",503,U1003,cy@example.org,Maths 7,8
"Dunn, Di",504,U1004,di@example.org,Maths 7,9`,
  },
  {
    layout: 'two Emmas',
    pupils: ['Ava', 'Emma 1', 'Emma 2', 'Liam', 'Noah'],
    pasted: `Ava
Emma 1
Emma 2
Liam
Noah`,
  },
  {
    layout: 'an address with accents',
    pupils: ['José', 'Ana', 'Tom'],
    pasted: `José García\tjosé.garcía@school.example
Ana Lee\tana@school.example
Tom Card\ttom@school.example`,
  },
];
