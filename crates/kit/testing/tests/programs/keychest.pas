{ A right solution to keychest: it relaxes the distances from the key by recursion. }
const far = 1000;
var
  room: array[1..10] of ansistring;
  steps: array[1..10, 1..10] of longint;
  count, rows, cols, r, c, total: longint;

procedure visit(r, c, distance: longint);
begin
  if (r < 1) or (r > rows) or (c < 1) or (c > cols) then exit;
  if (room[r][c] = '#') or (steps[r, c] <= distance) then exit;
  steps[r, c] := distance;
  visit(r - 1, c, distance + 1); visit(r + 1, c, distance + 1);
  visit(r, c - 1, distance + 1); visit(r, c + 1, distance + 1);
end;

begin
  readln(count);
  for count := count downto 1 do begin
    readln(rows, cols);
    for r := 1 to rows do begin
      readln(room[r]);
      for c := 1 to cols do steps[r, c] := far;
    end;
    for r := 1 to rows do
      if pos('K', room[r]) > 0 then visit(r, pos('K', room[r]), 0);
    total := 0;
    for r := 1 to rows do
      for c := 1 to cols do
        if room[r][c] in ['S', 'B'] then total := total + steps[r, c];
    if total < far then writeln(total) else writeln(-1);
  end;
end.
