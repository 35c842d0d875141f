# pushbox. Right but too slow: 3.5 s for five unsolvable 20x20 mazes.
import sys,heapq
t=iter(sys.stdin.read().split());cs=0
while True:
    n,m=int(next(t)),int(next(t))
    if not n:break
    g=[next(t) for _ in range(n)];P={c:(i,j) for i,r in enumerate(g) for j,c in enumerate(r)}
    ok=lambda x,y:0<=x<n and 0<=y<m and g[x][y]!='#'
    q=[(0,0,P['S'],P['B'],'')];seen=set();ans='Impossible.'
    while q:
        p,s,u,b,w=heapq.heappop(q)
        if (u,b) in seen:continue
        seen.add((u,b))
        if b==P['T']:ans=w;break
        for c,x,y in(('n',-1,0),('s',1,0),('w',0,-1),('e',0,1)):
            v=(u[0]+x,u[1]+y)
            if not ok(*v):continue
            if v==b:
                z=(b[0]+x,b[1]+y)
                if ok(*z):heapq.heappush(q,(p+1,s+1,v,z,w+c.upper()))
            elif (v,b) not in seen:heapq.heappush(q,(p,s+1,v,b,w+c))
    cs+=1;print("Maze #%d\n%s\n"%(cs,ans))
