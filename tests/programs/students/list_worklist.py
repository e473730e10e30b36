n=int(input())
lines=[]
for i in range(n):
  lines.append(input())
for i in range(n):
  for j in range(n):
    if lines[i][j*3]=='B':
      todo=[[i,j,'xxxxxxxxx']]

def ismoo(s):
  for t in [s[0:3],s[3:6],s[6:9],s[0::3],s[1::3],s[2::3],s[0::4],s[2:7:2]]:
    if t=='MOO' or t[::-1]=='MOO':
      return True
  return False

done=[]
good={}
while len(todo)>0:
  i,j,s=todo.pop()
  letter=lines[i][j*3]
  if letter=='#':
    continue
  if letter=='M' or letter=='O':
    p=int(lines[i][j*3+1])*3+int(lines[i][j*3+2])-4
    if s[p]!='x':
      continue
    s=s[:p]+letter+s[p+1:]
  if (i,j,s) in done:
    continue
  done.append((i,j,s))
  #print(i,j,s)
  if ismoo(s):
    good[s]=1
  else:
    todo.append([i+1,j,s])
    todo.append([i-1,j,s])
    todo.append([i,j+1,s])
    todo.append([i,j-1,s])
print(len(good))
