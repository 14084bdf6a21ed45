name: Nothing to see here
intro: There is nowhere to hide in this lane, but you have a box (I). Cross unseen.
map: |
  HHHH%%%%HHHH
  C.....M....N
  ........m...
  %%..%HHH%.%%
legend:
  m: { kind: mutt, facing: S }
  M: { kind: mutt, facing: W, round: [D2] }
params: { tricks: [box], goals: { unseen: true } }
prove: { par: true, needs: [box], detour: 1.5 }
par: 19
solution: "E box:C2 wait wait E E S E E W W E E E N E E E E"
