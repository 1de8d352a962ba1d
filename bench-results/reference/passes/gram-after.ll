define void @_pocl_kernel_gram_workgroup(ptr nocapture readonly %0, ptr nocapture readnone %1, i64 %2, i64 %3, i64 %4) local_unnamed_addr #3 {
  %.conv6.pocl_context.i.i = alloca [1 x [16 x [4 x i32]]], align 64
  %.total0.0142.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.total1.0141.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.top.0140.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x i32]]], align 64
  %.total3.0139.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.total2.0138.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.indvars.iv151.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x i64]]], align 64
  %.sum3.0135.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum2.0134.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum1.0133.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.sum0.0132.ex_phi.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add.ptr39156.pocl_context.i.i = alloca [1 x [16 x [4 x ptr]]], align 64
  %.add.ptr157.pocl_context.i.i = alloca [1 x [16 x [4 x ptr]]], align 64
  %.8.pocl_context.i.i = alloca [1 x [16 x [4 x i64]]], align 64
  %.cmp9130.pocl_context.i.i = alloca [1 x [16 x [4 x i1]]], align 64
  %.7.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.6.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.5.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.4.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.3.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.2.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.1.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.0.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add66.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add65.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add64.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %.add63.pocl_context.i.i = alloca [1 x [16 x [4 x <16 x float>]]], align 64
  %6 = load ptr, ptr %0, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = getelementptr ptr, ptr %0, i64 1
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr ptr, ptr %0, i64 2
  %12 = load ptr, ptr %11, align 8
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr ptr, ptr %0, i64 3
  %15 = load ptr, ptr %14, align 8
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr ptr, ptr %0, i64 4
  %18 = load ptr, ptr %17, align 8
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr ptr, ptr %0, i64 5
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %21, align 8
  %23 = getelementptr ptr, ptr %0, i64 6
  %24 = load ptr, ptr %23, align 8
  %25 = load ptr, ptr %24, align 8
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  %mul.i.i = shl i64 %2, 1
  %arrayidx.i.i = getelementptr inbounds i32, ptr %10, i64 %mul.i.i
  %.pocl_temp.3.i.i = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !39
  %add.i.i = or i64 %mul.i.i, 1
  %arrayidx3.i.i = getelementptr inbounds i32, ptr %10, i64 %add.i.i
  %.pocl_temp.4.i.i = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !39
  store i32 0, ptr %.conv6.pocl_context.i.i, align 64, !llvm.access.group !39
  %div129.i.i = lshr i32 %19, 4
  %cmp137.not.i.i = icmp eq i32 %16, 0
  br i1 %cmp137.not.i.i, label %entry.for.cond.cleanup_crit_edge.i.i, label %vector.body

vector.body:                                      ; preds = %5
  %26 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 1
  store <2 x i32> zeroinitializer, ptr %26, align 4
  %27 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 3
  store i32 0, ptr %27, align 4
  %28 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 1, i64 0
  store <4 x i32> <i32 1, i32 1, i32 1, i32 1>, ptr %28, align 16
  %29 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 2, i64 0
  store <4 x i32> <i32 2, i32 2, i32 2, i32 2>, ptr %29, align 32
  %30 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 3, i64 0
  store <4 x i32> <i32 3, i32 3, i32 3, i32 3>, ptr %30, align 16
  %31 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 4, i64 0
  store <4 x i32> <i32 4, i32 4, i32 4, i32 4>, ptr %31, align 64
  %32 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 5, i64 0
  store <4 x i32> <i32 5, i32 5, i32 5, i32 5>, ptr %32, align 16
  %33 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 6, i64 0
  store <4 x i32> <i32 6, i32 6, i32 6, i32 6>, ptr %33, align 32
  %34 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 7, i64 0
  store <4 x i32> <i32 7, i32 7, i32 7, i32 7>, ptr %34, align 16
  %35 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 8, i64 0
  store <4 x i32> <i32 8, i32 8, i32 8, i32 8>, ptr %35, align 64
  %36 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 9, i64 0
  store <4 x i32> <i32 9, i32 9, i32 9, i32 9>, ptr %36, align 16
  %37 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 10, i64 0
  store <4 x i32> <i32 10, i32 10, i32 10, i32 10>, ptr %37, align 32
  %38 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 11, i64 0
  store <4 x i32> <i32 11, i32 11, i32 11, i32 11>, ptr %38, align 16
  %39 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 12, i64 0
  store <4 x i32> <i32 12, i32 12, i32 12, i32 12>, ptr %39, align 64
  %40 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 13, i64 0
  store <4 x i32> <i32 13, i32 13, i32 13, i32 13>, ptr %40, align 16
  %41 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 14, i64 0
  store <4 x i32> <i32 14, i32 14, i32 14, i32 14>, ptr %41, align 32
  %42 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 15, i64 0
  store <4 x i32> <i32 15, i32 15, i32 15, i32 15>, ptr %42, align 16
  %43 = insertelement <2 x ptr> poison, ptr %7, i64 0
  %44 = shufflevector <2 x ptr> %43, <2 x ptr> poison, <2 x i32> zeroinitializer
  %45 = getelementptr <16 x float>, <2 x ptr> %44, <2 x i64> <i64 1, i64 2>
  %add.ptr157.i.i.3 = getelementptr inbounds <16 x float>, ptr %7, i64 3
  br label %pregion_for_entry.pregion_for_init71.i.i

entry.for.cond.cleanup_crit_edge.i.i:             ; preds = %5
  %.pre.i.i = shl i32 %.pocl_temp.4.i.i, 2
  %mul70.i.i = shl i32 %div129.i.i, 6
  %mul73.i.i = mul i32 %mul70.i.i, %.pocl_temp.3.i.i
  %add76.i.i = add i32 %mul73.i.i, %.pre.i.i
  %idx.ext77.i.i = zext i32 %add76.i.i to i64
  %add.ptr78.i.i = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.i.i
  store <16 x float> zeroinitializer, ptr %add.ptr78.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %idxprom80.i.i = zext i32 %div129.i.i to i64
  %arrayidx81.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %mul82.i.i = shl nuw nsw i32 %div129.i.i, 1
  %idxprom83.i.i = zext i32 %mul82.i.i to i64
  %arrayidx84.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %mul85.i.i = mul nuw nsw i32 %div129.i.i, 3
  %idxprom86.i.i = zext i32 %mul85.i.i to i64
  %arrayidx87.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.i.i, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.i.i, align 64, !tbaa !44, !llvm.access.group !45
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %46 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 1
  store i32 0, ptr %46, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.peel, 2
  %mul70.peeled_wi.i.i.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.peel, 6
  %mul73.peeled_wi.i.i.peel = mul i32 %mul70.peeled_wi.i.i.peel, %div129.i.i
  %add75.peeled_wi.i.i.peel = or i32 %.pre.peeled_wi.i.i.peel, 1
  %add76.peeled_wi.i.i.peel = add i32 %add75.peeled_wi.i.i.peel, %mul73.peeled_wi.i.i.peel
  %idx.ext77.peeled_wi.i.i.peel = zext i32 %add76.peeled_wi.i.i.peel to i64
  %add.ptr78.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.peel, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.1.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.1.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %47 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 2
  store i32 0, ptr %47, align 8, !llvm.access.group !46
  %.pre.peeled_wi.i.i.1.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.1.peel, 2
  %mul70.peeled_wi.i.i.1.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.1.peel, 6
  %mul73.peeled_wi.i.i.1.peel = mul i32 %mul70.peeled_wi.i.i.1.peel, %div129.i.i
  %add75.peeled_wi.i.i.1.peel = or i32 %.pre.peeled_wi.i.i.1.peel, 2
  %add76.peeled_wi.i.i.1.peel = add i32 %add75.peeled_wi.i.i.1.peel, %mul73.peeled_wi.i.i.1.peel
  %idx.ext77.peeled_wi.i.i.1.peel = zext i32 %add76.peeled_wi.i.i.1.peel to i64
  %add.ptr78.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.1.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.1.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.1.peel, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.2.peel = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.2.peel = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %48 = getelementptr inbounds [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 0, i64 3
  store i32 0, ptr %48, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.2.peel = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.2.peel, 2
  %mul70.peeled_wi.i.i.2.peel = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.2.peel, 6
  %mul73.peeled_wi.i.i.2.peel = mul i32 %mul70.peeled_wi.i.i.2.peel, %div129.i.i
  %add75.peeled_wi.i.i.2.peel = or i32 %.pre.peeled_wi.i.i.2.peel, 3
  %add76.peeled_wi.i.i.2.peel = add i32 %add75.peeled_wi.i.i.2.peel, %mul73.peeled_wi.i.i.2.peel
  %idx.ext77.peeled_wi.i.i.2.peel = zext i32 %add76.peeled_wi.i.i.2.peel to i64
  %add.ptr78.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.2.peel
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.2.peel = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2.peel, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.2.peel, align 64, !tbaa !44
  br label %pregion_for_entry.pregion_for_init87.i.i

pregion_for_entry.pregion_for_init71.i.i:         ; preds = %pregion_for_entry.pregion_for_init71.i.i, %vector.body
  %_local_id_y.i.1 = phi i64 [ %85, %pregion_for_entry.pregion_for_init71.i.i ], [ 0, %vector.body ]
  %mul40.i.i = shl i64 %_local_id_y.i.1, 2
  %add.ptr39156.i.i = getelementptr inbounds float, ptr %22, i64 %mul40.i.i
  %49 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %50 = load i32, ptr %49, align 16, !llvm.access.group !47
  %cmp9130.i.i = icmp ult i32 %50, 32
  %51 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store i1 %cmp9130.i.i, ptr %51, align 4, !llvm.access.group !47
  %52 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %53 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store ptr %7, ptr %53, align 32, !llvm.access.group !47
  %54 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %55 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %55, align 64, !llvm.access.group !47
  %56 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %56, align 64, !llvm.access.group !47
  %57 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  %58 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %58, align 64, !llvm.access.group !47
  %59 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 0
  store <16 x float> zeroinitializer, ptr %59, align 64, !llvm.access.group !47
  %60 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  %61 = load i32, ptr %60, align 4, !llvm.access.group !47
  %cmp9130.i.i.1 = icmp ult i32 %61, 32
  %62 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store i1 %cmp9130.i.i.1, ptr %62, align 1, !llvm.access.group !47
  %63 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  %64 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %64, align 64, !llvm.access.group !47
  %65 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %65, align 64, !llvm.access.group !47
  %66 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %66, align 64, !llvm.access.group !47
  %67 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 1
  store <16 x float> zeroinitializer, ptr %67, align 64, !llvm.access.group !47
  %68 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  %69 = load i32, ptr %68, align 8, !llvm.access.group !47
  %cmp9130.i.i.2 = icmp ult i32 %69, 32
  %70 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store i1 %cmp9130.i.i.2, ptr %70, align 2, !llvm.access.group !47
  store <2 x ptr> %45, ptr %63, align 8
  %71 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %71, align 64, !llvm.access.group !47
  %72 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %72, align 64, !llvm.access.group !47
  %73 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %73, align 64, !llvm.access.group !47
  %74 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 2
  store <16 x float> zeroinitializer, ptr %74, align 64, !llvm.access.group !47
  %75 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  %76 = load i32, ptr %75, align 4, !llvm.access.group !47
  %cmp9130.i.i.3 = icmp ult i32 %76, 32
  %77 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store i1 %cmp9130.i.i.3, ptr %77, align 1, !llvm.access.group !47
  %78 = insertelement <4 x i64> poison, i64 %_local_id_y.i.1, i64 0
  %shuffle141 = shufflevector <4 x i64> %78, <4 x i64> poison, <4 x i32> zeroinitializer
  store <4 x i64> %shuffle141, ptr %52, align 32
  %79 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store ptr %add.ptr157.i.i.3, ptr %79, align 8, !llvm.access.group !47
  %80 = insertelement <4 x ptr> poison, ptr %add.ptr39156.i.i, i64 0
  %shuffle142 = shufflevector <4 x ptr> %80, <4 x ptr> poison, <4 x i32> zeroinitializer
  store <4 x ptr> %shuffle142, ptr %54, align 32
  %81 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %81, align 64, !llvm.access.group !47
  %82 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %82, align 64, !llvm.access.group !47
  store <4 x i32> zeroinitializer, ptr %57, align 16
  %83 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %83, align 64, !llvm.access.group !47
  %84 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.1, i64 3
  store <16 x float> zeroinitializer, ptr %84, align 64, !llvm.access.group !47
  %85 = add nuw nsw i64 %_local_id_y.i.1, 1
  %exitcond16.not = icmp eq i64 %85, 16
  br i1 %exitcond16.not, label %pregion_for_init67.i.i.preheader, label %pregion_for_entry.pregion_for_init71.i.i, !llvm.loop !50

pregion_for_init67.i.i.preheader:                 ; preds = %pregion_for_entry.pregion_for_init71.i.i
  %mul17.i.i.le.le = shl i32 %.pocl_temp.3.i.i, 2
  %idxprom.i.i.le.le = zext i32 %mul17.i.i.le.le to i64
  %mul23.i.i.le.le = shl i32 %.pocl_temp.4.i.i, 2
  %idxprom24.i.i.le.le = zext i32 %mul23.i.i.le.le to i64
  br label %pregion_for_entry.pregion_for_init63.i.i

pregion_for_entry.pregion_for_init63.i.i:         ; preds = %pregion_for_entry.pregion_for_init63.i.i.backedge, %pregion_for_init67.i.i.preheader
  %_local_id_y.i.2 = phi i64 [ 0, %pregion_for_init67.i.i.preheader ], [ %_local_id_y.i.2.be, %pregion_for_entry.pregion_for_init63.i.i.backedge ]
  %86 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %87 = load <16 x float>, ptr %86, align 64, !llvm.access.group !52
  %88 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %87, ptr %88, align 64, !llvm.access.group !52
  %89 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %90 = load <16 x float>, ptr %89, align 64, !llvm.access.group !52
  %91 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %90, ptr %91, align 64, !llvm.access.group !52
  %92 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %93 = load i32, ptr %92, align 16, !llvm.access.group !52
  %94 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %95 = load <16 x float>, ptr %94, align 64, !llvm.access.group !52
  %96 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %95, ptr %96, align 64, !llvm.access.group !52
  %97 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %98 = load <16 x float>, ptr %97, align 64, !llvm.access.group !52
  %99 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  store <16 x float> %98, ptr %99, align 64, !llvm.access.group !52
  %100 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %101 = load i1, ptr %100, align 4, !llvm.access.group !52
  br i1 %101, label %for.body12.preheader.i.i, label %for.cond.cleanup11.r_exit.i.i

for.body12.preheader.i.i:                         ; preds = %pregion_for_entry.pregion_for_init63.i.i
  %102 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %103 = load i64, ptr %102, align 32, !llvm.access.group !52
  %104 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 0
  %105 = load ptr, ptr %104, align 32, !llvm.access.group !52
  br label %for.body12.i.i

pregion_for_entry.pregion_for_init.i.i:           ; preds = %pregion_for_entry.pregion_for_init.i.i.preheader, %pregion_for_entry.pregion_for_init.i.i
  %_local_id_y.i.3 = phi i64 [ %168, %pregion_for_entry.pregion_for_init.i.i ], [ 0, %pregion_for_entry.pregion_for_init.i.i.preheader ]
  %106 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %107 = load <16 x float>, ptr %106, align 64, !llvm.access.group !55
  %108 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %109 = load <16 x float>, ptr %108, align 64, !llvm.access.group !55
  %110 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %111 = load <16 x float>, ptr %110, align 64, !llvm.access.group !55
  %112 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %113 = load <16 x float>, ptr %112, align 64, !llvm.access.group !55
  %114 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 0
  %115 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %116 = load <16 x float>, ptr %115, align 64, !llvm.access.group !55
  %117 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %118 = load <16 x float>, ptr %117, align 64, !llvm.access.group !55
  %119 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %120 = load <16 x float>, ptr %119, align 64, !llvm.access.group !55
  %121 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 1
  %122 = load <16 x float>, ptr %121, align 64, !llvm.access.group !55
  %123 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %124 = load <16 x float>, ptr %123, align 64, !llvm.access.group !55
  %125 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %126 = load <16 x float>, ptr %125, align 64, !llvm.access.group !55
  %127 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %128 = load <16 x float>, ptr %127, align 64, !llvm.access.group !55
  %129 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 2
  %130 = load <16 x float>, ptr %129, align 64, !llvm.access.group !55
  %131 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %132 = load <16 x float>, ptr %131, align 64, !llvm.access.group !55
  %133 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %134 = load <16 x float>, ptr %133, align 64, !llvm.access.group !55
  %135 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %136 = load <16 x float>, ptr %135, align 64, !llvm.access.group !55
  %137 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.3, i64 3
  %138 = load <16 x float>, ptr %137, align 64, !llvm.access.group !55
  %139 = load <4 x i32>, ptr %114, align 16
  %140 = shl <4 x i32> %139, <i32 2, i32 2, i32 2, i32 2>
  %141 = add <4 x i32> %140, %shuffle
  %142 = mul <4 x i32> %141, %shuffle139
  %143 = add <4 x i32> %409, %142
  %144 = extractelement <4 x i32> %143, i64 0
  %145 = zext i32 %144 to i64
  %146 = getelementptr inbounds <16 x float>, ptr %13, i64 %145
  store <16 x float> %113, ptr %146, align 64, !tbaa !44, !llvm.access.group !55
  %147 = getelementptr inbounds <16 x float>, ptr %146, i64 %398
  store <16 x float> %111, ptr %147, align 64, !tbaa !44, !llvm.access.group !55
  %148 = getelementptr inbounds <16 x float>, ptr %146, i64 %400
  store <16 x float> %107, ptr %148, align 64, !tbaa !44, !llvm.access.group !55
  %149 = getelementptr inbounds <16 x float>, ptr %146, i64 %402
  store <16 x float> %109, ptr %149, align 64, !tbaa !44, !llvm.access.group !55
  %150 = extractelement <4 x i32> %143, i64 1
  %151 = zext i32 %150 to i64
  %152 = getelementptr inbounds <16 x float>, ptr %13, i64 %151
  store <16 x float> %122, ptr %152, align 64, !tbaa !44, !llvm.access.group !55
  %153 = getelementptr inbounds <16 x float>, ptr %152, i64 %398
  store <16 x float> %120, ptr %153, align 64, !tbaa !44, !llvm.access.group !55
  %154 = getelementptr inbounds <16 x float>, ptr %152, i64 %400
  store <16 x float> %116, ptr %154, align 64, !tbaa !44, !llvm.access.group !55
  %155 = getelementptr inbounds <16 x float>, ptr %152, i64 %402
  store <16 x float> %118, ptr %155, align 64, !tbaa !44, !llvm.access.group !55
  %156 = extractelement <4 x i32> %143, i64 2
  %157 = zext i32 %156 to i64
  %158 = getelementptr inbounds <16 x float>, ptr %13, i64 %157
  store <16 x float> %130, ptr %158, align 64, !tbaa !44, !llvm.access.group !55
  %159 = getelementptr inbounds <16 x float>, ptr %158, i64 %398
  store <16 x float> %128, ptr %159, align 64, !tbaa !44, !llvm.access.group !55
  %160 = getelementptr inbounds <16 x float>, ptr %158, i64 %400
  store <16 x float> %124, ptr %160, align 64, !tbaa !44, !llvm.access.group !55
  %161 = getelementptr inbounds <16 x float>, ptr %158, i64 %402
  store <16 x float> %126, ptr %161, align 64, !tbaa !44, !llvm.access.group !55
  %162 = extractelement <4 x i32> %143, i64 3
  %163 = zext i32 %162 to i64
  %164 = getelementptr inbounds <16 x float>, ptr %13, i64 %163
  store <16 x float> %138, ptr %164, align 64, !tbaa !44, !llvm.access.group !55
  %165 = getelementptr inbounds <16 x float>, ptr %164, i64 %398
  store <16 x float> %136, ptr %165, align 64, !tbaa !44, !llvm.access.group !55
  %166 = getelementptr inbounds <16 x float>, ptr %164, i64 %400
  store <16 x float> %132, ptr %166, align 64, !tbaa !44, !llvm.access.group !55
  %167 = getelementptr inbounds <16 x float>, ptr %164, i64 %402
  store <16 x float> %134, ptr %167, align 64, !tbaa !44, !llvm.access.group !55
  %168 = add nuw nsw i64 %_local_id_y.i.3, 1
  %exitcond4.not = icmp eq i64 %168, 16
  br i1 %exitcond4.not, label %pregion_for_end20.i.i, label %pregion_for_entry.pregion_for_init.i.i, !llvm.loop !58

pregion_for_end92.i.i:                            ; preds = %pregion_for_entry.pregion_for_init87.i.i
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  br label %_pocl_kernel_gram.exit

pregion_for_entry.pregion_for_init87.i.i:         ; preds = %pregion_for_entry.pregion_for_init87.i.i, %entry.for.cond.cleanup_crit_edge.i.i
  %_local_id_y.i.4 = phi i64 [ 1, %entry.for.cond.cleanup_crit_edge.i.i ], [ %173, %pregion_for_entry.pregion_for_init87.i.i ]
  %conv6.peeled_wi.pocl_1.i.i = trunc i64 %_local_id_y.i.4 to i32
  %mul71.peeled_wi.i.i = shl i32 %conv6.peeled_wi.pocl_1.i.i, 2
  %.pocl_temp.3.peeled_wi.pocl_1.i.i = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %169 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 0
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %169, align 16, !llvm.access.group !46
  %.pre.peeled_wi.i.i = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i, 2
  %mul70.peeled_wi.i.i = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i, 6
  %add72.peeled_wi.i.i = add i32 %mul70.peeled_wi.i.i, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i = mul i32 %add72.peeled_wi.i.i, %div129.i.i
  %add76.peeled_wi.i.i = add i32 %.pre.peeled_wi.i.i, %mul73.peeled_wi.i.i
  %idx.ext77.peeled_wi.i.i = zext i32 %add76.peeled_wi.i.i to i64
  %add.ptr78.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.1 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.1 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %170 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 1
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %170, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.1 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.1, 2
  %mul70.peeled_wi.i.i.1 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.1, 6
  %add72.peeled_wi.i.i.1 = add i32 %mul70.peeled_wi.i.i.1, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.1 = mul i32 %add72.peeled_wi.i.i.1, %div129.i.i
  %add75.peeled_wi.i.i.1 = or i32 %.pre.peeled_wi.i.i.1, 1
  %add76.peeled_wi.i.i.1 = add i32 %add75.peeled_wi.i.i.1, %mul73.peeled_wi.i.i.1
  %idx.ext77.peeled_wi.i.i.1 = zext i32 %add76.peeled_wi.i.i.1 to i64
  %add.ptr78.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.1
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.1, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.1, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.1, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.2 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.2 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %171 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 2
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %171, align 8, !llvm.access.group !46
  %.pre.peeled_wi.i.i.2 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.2, 2
  %mul70.peeled_wi.i.i.2 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.2, 6
  %add72.peeled_wi.i.i.2 = add i32 %mul70.peeled_wi.i.i.2, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.2 = mul i32 %add72.peeled_wi.i.i.2, %div129.i.i
  %add75.peeled_wi.i.i.2 = or i32 %.pre.peeled_wi.i.i.2, 2
  %add76.peeled_wi.i.i.2 = add i32 %add75.peeled_wi.i.i.2, %mul73.peeled_wi.i.i.2
  %idx.ext77.peeled_wi.i.i.2 = zext i32 %add76.peeled_wi.i.i.2 to i64
  %add.ptr78.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.2
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.2, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.2, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.2, align 64, !tbaa !44
  %.pocl_temp.3.peeled_wi.pocl_1.i.i.3 = load i32, ptr %arrayidx.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %.pocl_temp.4.peeled_wi.pocl_1.i.i.3 = load i32, ptr %arrayidx3.i.i, align 4, !tbaa !35, !llvm.access.group !46
  %172 = getelementptr [1 x [16 x [4 x i32]]], ptr %.conv6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.4, i64 3
  store i32 %conv6.peeled_wi.pocl_1.i.i, ptr %172, align 4, !llvm.access.group !46
  %.pre.peeled_wi.i.i.3 = shl i32 %.pocl_temp.4.peeled_wi.pocl_1.i.i.3, 2
  %mul70.peeled_wi.i.i.3 = shl i32 %.pocl_temp.3.peeled_wi.pocl_1.i.i.3, 6
  %add72.peeled_wi.i.i.3 = add i32 %mul70.peeled_wi.i.i.3, %mul71.peeled_wi.i.i
  %mul73.peeled_wi.i.i.3 = mul i32 %add72.peeled_wi.i.i.3, %div129.i.i
  %add75.peeled_wi.i.i.3 = or i32 %.pre.peeled_wi.i.i.3, 3
  %add76.peeled_wi.i.i.3 = add i32 %add75.peeled_wi.i.i.3, %mul73.peeled_wi.i.i.3
  %idx.ext77.peeled_wi.i.i.3 = zext i32 %add76.peeled_wi.i.i.3 to i64
  %add.ptr78.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %13, i64 %idx.ext77.peeled_wi.i.i.3
  store <16 x float> zeroinitializer, ptr %add.ptr78.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx81.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom80.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx81.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx84.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom83.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx84.peeled_wi.i.i.3, align 64, !tbaa !44
  %arrayidx87.peeled_wi.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr78.peeled_wi.i.i.3, i64 %idxprom86.i.i
  store <16 x float> zeroinitializer, ptr %arrayidx87.peeled_wi.i.i.3, align 64, !tbaa !44
  %173 = add nuw nsw i64 %_local_id_y.i.4, 1
  %exitcond2.not = icmp eq i64 %173, 16
  br i1 %exitcond2.not, label %pregion_for_end92.i.i, label %pregion_for_entry.pregion_for_init87.i.i, !llvm.loop !87

for.cond.cleanup11.r_exit.i.i.loopexit:           ; preds = %for.body12.i.i
  br label %for.cond.cleanup11.r_exit.i.i

for.cond.cleanup11.r_exit.i.i:                    ; preds = %for.cond.cleanup11.r_exit.i.i.loopexit, %pregion_for_entry.pregion_for_init63.i.i
  %174 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %175 = load <16 x float>, ptr %174, align 64, !llvm.access.group !52
  %176 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %175, ptr %176, align 64, !llvm.access.group !52
  %177 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %178 = load <16 x float>, ptr %177, align 64, !llvm.access.group !52
  %179 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %178, ptr %179, align 64, !llvm.access.group !52
  %180 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %181 = load i32, ptr %180, align 4, !llvm.access.group !52
  %182 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %183 = load <16 x float>, ptr %182, align 64, !llvm.access.group !52
  %184 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %183, ptr %184, align 64, !llvm.access.group !52
  %185 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %186 = load <16 x float>, ptr %185, align 64, !llvm.access.group !52
  %187 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  store <16 x float> %186, ptr %187, align 64, !llvm.access.group !52
  %188 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %189 = load i1, ptr %188, align 1, !llvm.access.group !52
  br i1 %189, label %for.body12.preheader.i.i.1, label %for.cond.cleanup11.r_exit.i.i.1

for.body12.preheader.i.i.1:                       ; preds = %for.cond.cleanup11.r_exit.i.i
  %190 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %191 = load i64, ptr %190, align 8, !llvm.access.group !52
  %192 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 1
  %193 = load ptr, ptr %192, align 8, !llvm.access.group !52
  br label %for.body12.i.i.1

for.body12.i.i.1:                                 ; preds = %for.body12.i.i.1, %for.body12.preheader.i.i.1
  %194 = phi i64 [ %indvars.iv.next.i.i.1, %for.body12.i.i.1 ], [ %191, %for.body12.preheader.i.i.1 ]
  %indvars150.i.i.1 = trunc i64 %194 to i32
  %add13.i.i.1 = add i32 %181, %indvars150.i.i.1
  %mul14.i.i.1 = mul i32 %add13.i.i.1, %div129.i.i
  %idx.ext.i.i.1 = zext i32 %mul14.i.i.1 to i64
  %add.ptr16.i.i.1 = getelementptr inbounds <16 x float>, ptr %193, i64 %idx.ext.i.i.1
  %arrayidx18.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.1, i64 %idxprom.i.i.le.le
  %195 = load <16 x float>, ptr %arrayidx18.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.1 = shl i64 %194, 2
  %add20.i.i.1 = and i64 %mul19.i.i.1, 4294967292
  %idxprom21.i.i.1 = or i64 %add20.i.i.1, 1
  %arrayidx22.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.1
  store <16 x float> %195, ptr %arrayidx22.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.1 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.1, i64 %idxprom24.i.i.le.le
  %196 = load <16 x float>, ptr %arrayidx25.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.1
  store <16 x float> %196, ptr %arrayidx29.i.i.1, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.1 = add nuw nsw i64 %194, 16
  %cmp9.i.i.1 = icmp ult i64 %194, 16
  br i1 %cmp9.i.i.1, label %for.body12.i.i.1, label %for.cond.cleanup11.r_exit.i.i.1.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.1.loopexit:         ; preds = %for.body12.i.i.1
  br label %for.cond.cleanup11.r_exit.i.i.1

for.cond.cleanup11.r_exit.i.i.1:                  ; preds = %for.cond.cleanup11.r_exit.i.i.1.loopexit, %for.cond.cleanup11.r_exit.i.i
  %197 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %198 = load <16 x float>, ptr %197, align 64, !llvm.access.group !52
  %199 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %198, ptr %199, align 64, !llvm.access.group !52
  %200 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %201 = load <16 x float>, ptr %200, align 64, !llvm.access.group !52
  %202 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %201, ptr %202, align 64, !llvm.access.group !52
  %203 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %204 = load i32, ptr %203, align 8, !llvm.access.group !52
  %205 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %206 = load <16 x float>, ptr %205, align 64, !llvm.access.group !52
  %207 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %206, ptr %207, align 64, !llvm.access.group !52
  %208 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %209 = load <16 x float>, ptr %208, align 64, !llvm.access.group !52
  %210 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  store <16 x float> %209, ptr %210, align 64, !llvm.access.group !52
  %211 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %212 = load i1, ptr %211, align 2, !llvm.access.group !52
  br i1 %212, label %for.body12.preheader.i.i.2, label %for.cond.cleanup11.r_exit.i.i.2

for.body12.preheader.i.i.2:                       ; preds = %for.cond.cleanup11.r_exit.i.i.1
  %213 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %214 = load i64, ptr %213, align 16, !llvm.access.group !52
  %215 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 2
  %216 = load ptr, ptr %215, align 16, !llvm.access.group !52
  br label %for.body12.i.i.2

for.body12.i.i.2:                                 ; preds = %for.body12.i.i.2, %for.body12.preheader.i.i.2
  %217 = phi i64 [ %indvars.iv.next.i.i.2, %for.body12.i.i.2 ], [ %214, %for.body12.preheader.i.i.2 ]
  %indvars150.i.i.2 = trunc i64 %217 to i32
  %add13.i.i.2 = add i32 %204, %indvars150.i.i.2
  %mul14.i.i.2 = mul i32 %add13.i.i.2, %div129.i.i
  %idx.ext.i.i.2 = zext i32 %mul14.i.i.2 to i64
  %add.ptr16.i.i.2 = getelementptr inbounds <16 x float>, ptr %216, i64 %idx.ext.i.i.2
  %arrayidx18.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.2, i64 %idxprom.i.i.le.le
  %218 = load <16 x float>, ptr %arrayidx18.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.2 = shl i64 %217, 2
  %add20.i.i.2 = and i64 %mul19.i.i.2, 4294967292
  %idxprom21.i.i.2 = or i64 %add20.i.i.2, 2
  %arrayidx22.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.2
  store <16 x float> %218, ptr %arrayidx22.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.2 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.2, i64 %idxprom24.i.i.le.le
  %219 = load <16 x float>, ptr %arrayidx25.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.2
  store <16 x float> %219, ptr %arrayidx29.i.i.2, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.2 = add nuw nsw i64 %217, 16
  %cmp9.i.i.2 = icmp ult i64 %217, 16
  br i1 %cmp9.i.i.2, label %for.body12.i.i.2, label %for.cond.cleanup11.r_exit.i.i.2.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.2.loopexit:         ; preds = %for.body12.i.i.2
  br label %for.cond.cleanup11.r_exit.i.i.2

for.cond.cleanup11.r_exit.i.i.2:                  ; preds = %for.cond.cleanup11.r_exit.i.i.2.loopexit, %for.cond.cleanup11.r_exit.i.i.1
  %220 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %221 = load <16 x float>, ptr %220, align 64, !llvm.access.group !52
  %222 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %221, ptr %222, align 64, !llvm.access.group !52
  %223 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %224 = load <16 x float>, ptr %223, align 64, !llvm.access.group !52
  %225 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %224, ptr %225, align 64, !llvm.access.group !52
  %226 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %227 = load i32, ptr %226, align 4, !llvm.access.group !52
  %228 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %229 = load <16 x float>, ptr %228, align 64, !llvm.access.group !52
  %230 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %229, ptr %230, align 64, !llvm.access.group !52
  %231 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %232 = load <16 x float>, ptr %231, align 64, !llvm.access.group !52
  %233 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  store <16 x float> %232, ptr %233, align 64, !llvm.access.group !52
  %234 = getelementptr [1 x [16 x [4 x i1]]], ptr %.cmp9130.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %235 = load i1, ptr %234, align 1, !llvm.access.group !52
  br i1 %235, label %for.body12.preheader.i.i.3, label %for.cond.cleanup11.r_exit.i.i.3

for.body12.preheader.i.i.3:                       ; preds = %for.cond.cleanup11.r_exit.i.i.2
  %236 = getelementptr [1 x [16 x [4 x i64]]], ptr %.8.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %237 = load i64, ptr %236, align 8, !llvm.access.group !52
  %238 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr157.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.2, i64 3
  %239 = load ptr, ptr %238, align 8, !llvm.access.group !52
  br label %for.body12.i.i.3

for.body12.i.i.3:                                 ; preds = %for.body12.i.i.3, %for.body12.preheader.i.i.3
  %240 = phi i64 [ %indvars.iv.next.i.i.3, %for.body12.i.i.3 ], [ %237, %for.body12.preheader.i.i.3 ]
  %indvars150.i.i.3 = trunc i64 %240 to i32
  %add13.i.i.3 = add i32 %227, %indvars150.i.i.3
  %mul14.i.i.3 = mul i32 %add13.i.i.3, %div129.i.i
  %idx.ext.i.i.3 = zext i32 %mul14.i.i.3 to i64
  %add.ptr16.i.i.3 = getelementptr inbounds <16 x float>, ptr %239, i64 %idx.ext.i.i.3
  %arrayidx18.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.3, i64 %idxprom.i.i.le.le
  %241 = load <16 x float>, ptr %arrayidx18.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i.3 = shl i64 %240, 2
  %add20.i.i.3 = and i64 %mul19.i.i.3, 4294967292
  %idxprom21.i.i.3 = or i64 %add20.i.i.3, 3
  %arrayidx22.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i.3
  store <16 x float> %241, ptr %arrayidx22.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i.3 = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i.3, i64 %idxprom24.i.i.le.le
  %242 = load <16 x float>, ptr %arrayidx25.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i.3
  store <16 x float> %242, ptr %arrayidx29.i.i.3, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i.3 = add nuw nsw i64 %240, 16
  %cmp9.i.i.3 = icmp ult i64 %240, 16
  br i1 %cmp9.i.i.3, label %for.body12.i.i.3, label %for.cond.cleanup11.r_exit.i.i.3.loopexit, !llvm.loop !63

for.cond.cleanup11.r_exit.i.i.3.loopexit:         ; preds = %for.body12.i.i.3
  br label %for.cond.cleanup11.r_exit.i.i.3

for.cond.cleanup11.r_exit.i.i.3:                  ; preds = %for.cond.cleanup11.r_exit.i.i.3.loopexit, %for.cond.cleanup11.r_exit.i.i.2
  %243 = add nuw nsw i64 %_local_id_y.i.2, 1
  %exitcond6.not = icmp eq i64 %243, 16
  br i1 %exitcond6.not, label %pregion_for_entry.pregion_for_init55.i.i.preheader, label %pregion_for_entry.pregion_for_init63.i.i.backedge

pregion_for_entry.pregion_for_init55.i.i.preheader: ; preds = %for.cond.cleanup11.r_exit.i.i.3
  br label %pregion_for_entry.pregion_for_init55.i.i

pregion_for_entry.pregion_for_init63.i.i.backedge: ; preds = %pregion_for_end28.i.i, %for.cond.cleanup11.r_exit.i.i.3
  %_local_id_y.i.2.be = phi i64 [ %243, %for.cond.cleanup11.r_exit.i.i.3 ], [ 0, %pregion_for_end28.i.i ]
  br label %pregion_for_entry.pregion_for_init63.i.i, !llvm.loop !65

pregion_for_entry.pregion_for_init55.i.i:         ; preds = %pregion_for_entry.pregion_for_init55.i.i, %pregion_for_entry.pregion_for_init55.i.i.preheader
  %_local_id_y.i.5 = phi i64 [ %261, %pregion_for_entry.pregion_for_init55.i.i ], [ 0, %pregion_for_entry.pregion_for_init55.i.i.preheader ]
  %244 = getelementptr [1 x [16 x [4 x i64]]], ptr %.indvars.iv151.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  %245 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %245, align 64, !llvm.access.group !66
  %246 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %246, align 64, !llvm.access.group !66
  %247 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %247, align 64, !llvm.access.group !66
  %248 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 0
  store <16 x float> zeroinitializer, ptr %248, align 64, !llvm.access.group !66
  %249 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %249, align 64, !llvm.access.group !66
  %250 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %250, align 64, !llvm.access.group !66
  %251 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %251, align 64, !llvm.access.group !66
  %252 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 1
  store <16 x float> zeroinitializer, ptr %252, align 64, !llvm.access.group !66
  %253 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %253, align 64, !llvm.access.group !66
  %254 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %254, align 64, !llvm.access.group !66
  %255 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %255, align 64, !llvm.access.group !66
  %256 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 2
  store <16 x float> zeroinitializer, ptr %256, align 64, !llvm.access.group !66
  store <4 x i64> zeroinitializer, ptr %244, align 32
  %257 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %257, align 64, !llvm.access.group !66
  %258 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %258, align 64, !llvm.access.group !66
  %259 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %259, align 64, !llvm.access.group !66
  %260 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.5, i64 3
  store <16 x float> zeroinitializer, ptr %260, align 64, !llvm.access.group !66
  %261 = add nuw nsw i64 %_local_id_y.i.5, 1
  %exitcond8.not = icmp eq i64 %261, 16
  br i1 %exitcond8.not, label %pregion_for_entry.pregion_for_init39.i.i.preheader, label %pregion_for_entry.pregion_for_init55.i.i, !llvm.loop !69

pregion_for_entry.pregion_for_init39.i.i.preheader: ; preds = %pregion_for_entry.pregion_for_init55.i.i
  br label %pregion_for_entry.pregion_for_init39.i.i

for.body12.i.i:                                   ; preds = %for.body12.i.i, %for.body12.preheader.i.i
  %262 = phi i64 [ %indvars.iv.next.i.i, %for.body12.i.i ], [ %103, %for.body12.preheader.i.i ]
  %indvars150.i.i = trunc i64 %262 to i32
  %add13.i.i = add i32 %93, %indvars150.i.i
  %mul14.i.i = mul i32 %add13.i.i, %div129.i.i
  %idx.ext.i.i = zext i32 %mul14.i.i to i64
  %add.ptr16.i.i = getelementptr inbounds <16 x float>, ptr %105, i64 %idx.ext.i.i
  %arrayidx18.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i, i64 %idxprom.i.i.le.le
  %263 = load <16 x float>, ptr %arrayidx18.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %mul19.i.i = shl i64 %262, 2
  %idxprom21.i.i = and i64 %mul19.i.i, 4294967292
  %arrayidx22.i.i = getelementptr inbounds [128 x <16 x float>], ptr %22, i64 0, i64 %idxprom21.i.i
  store <16 x float> %263, ptr %arrayidx22.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx25.i.i = getelementptr inbounds <16 x float>, ptr %add.ptr16.i.i, i64 %idxprom24.i.i.le.le
  %264 = load <16 x float>, ptr %arrayidx25.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %arrayidx29.i.i = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom21.i.i
  store <16 x float> %264, ptr %arrayidx29.i.i, align 64, !tbaa !44, !llvm.access.group !52
  %indvars.iv.next.i.i = add nuw nsw i64 %262, 16
  %cmp9.i.i = icmp ult i64 %262, 16
  br i1 %cmp9.i.i, label %for.body12.i.i, label %for.cond.cleanup11.r_exit.i.i.loopexit, !llvm.loop !63

pregion_for_entry.pregion_for_init31.i.i:         ; preds = %pregion_for_entry.pregion_for_init31.i.i.preheader, %pregion_for_entry.pregion_for_init31.i.i
  %_local_id_y.i.6 = phi i64 [ %345, %pregion_for_entry.pregion_for_init31.i.i ], [ 0, %pregion_for_entry.pregion_for_init31.i.i.preheader ]
  %265 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %266 = load <16 x float>, ptr %265, align 64, !llvm.access.group !71
  %267 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %268 = load <16 x float>, ptr %267, align 64, !llvm.access.group !71
  %add63.i.i = fadd <16 x float> %266, %268
  %269 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add63.i.i, ptr %269, align 64, !llvm.access.group !71
  %270 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %271 = load <16 x float>, ptr %270, align 64, !llvm.access.group !71
  %272 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %273 = load <16 x float>, ptr %272, align 64, !llvm.access.group !71
  %add64.i.i = fadd <16 x float> %271, %273
  %274 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add64.i.i, ptr %274, align 64, !llvm.access.group !71
  %275 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %276 = load <16 x float>, ptr %275, align 64, !llvm.access.group !71
  %277 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %278 = load <16 x float>, ptr %277, align 64, !llvm.access.group !71
  %add65.i.i = fadd <16 x float> %276, %278
  %279 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add65.i.i, ptr %279, align 64, !llvm.access.group !71
  %280 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %281 = load <16 x float>, ptr %280, align 64, !llvm.access.group !71
  %282 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  %283 = load <16 x float>, ptr %282, align 64, !llvm.access.group !71
  %add66.i.i = fadd <16 x float> %281, %283
  %284 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 0
  store <16 x float> %add66.i.i, ptr %284, align 64, !llvm.access.group !71
  %285 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %286 = load <16 x float>, ptr %285, align 64, !llvm.access.group !71
  %287 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %288 = load <16 x float>, ptr %287, align 64, !llvm.access.group !71
  %add63.i.i.1 = fadd <16 x float> %286, %288
  %289 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add63.i.i.1, ptr %289, align 64, !llvm.access.group !71
  %290 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %291 = load <16 x float>, ptr %290, align 64, !llvm.access.group !71
  %292 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %293 = load <16 x float>, ptr %292, align 64, !llvm.access.group !71
  %add64.i.i.1 = fadd <16 x float> %291, %293
  %294 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add64.i.i.1, ptr %294, align 64, !llvm.access.group !71
  %295 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %296 = load <16 x float>, ptr %295, align 64, !llvm.access.group !71
  %297 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %298 = load <16 x float>, ptr %297, align 64, !llvm.access.group !71
  %add65.i.i.1 = fadd <16 x float> %296, %298
  %299 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add65.i.i.1, ptr %299, align 64, !llvm.access.group !71
  %300 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %301 = load <16 x float>, ptr %300, align 64, !llvm.access.group !71
  %302 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  %303 = load <16 x float>, ptr %302, align 64, !llvm.access.group !71
  %add66.i.i.1 = fadd <16 x float> %301, %303
  %304 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 1
  store <16 x float> %add66.i.i.1, ptr %304, align 64, !llvm.access.group !71
  %305 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %306 = load <16 x float>, ptr %305, align 64, !llvm.access.group !71
  %307 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %308 = load <16 x float>, ptr %307, align 64, !llvm.access.group !71
  %add63.i.i.2 = fadd <16 x float> %306, %308
  %309 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add63.i.i.2, ptr %309, align 64, !llvm.access.group !71
  %310 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %311 = load <16 x float>, ptr %310, align 64, !llvm.access.group !71
  %312 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %313 = load <16 x float>, ptr %312, align 64, !llvm.access.group !71
  %add64.i.i.2 = fadd <16 x float> %311, %313
  %314 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add64.i.i.2, ptr %314, align 64, !llvm.access.group !71
  %315 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %316 = load <16 x float>, ptr %315, align 64, !llvm.access.group !71
  %317 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %318 = load <16 x float>, ptr %317, align 64, !llvm.access.group !71
  %add65.i.i.2 = fadd <16 x float> %316, %318
  %319 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add65.i.i.2, ptr %319, align 64, !llvm.access.group !71
  %320 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %321 = load <16 x float>, ptr %320, align 64, !llvm.access.group !71
  %322 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  %323 = load <16 x float>, ptr %322, align 64, !llvm.access.group !71
  %add66.i.i.2 = fadd <16 x float> %321, %323
  %324 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 2
  store <16 x float> %add66.i.i.2, ptr %324, align 64, !llvm.access.group !71
  %325 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %326 = load <16 x float>, ptr %325, align 64, !llvm.access.group !71
  %327 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.4.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %328 = load <16 x float>, ptr %327, align 64, !llvm.access.group !71
  %add63.i.i.3 = fadd <16 x float> %326, %328
  %329 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add63.i.i.3, ptr %329, align 64, !llvm.access.group !71
  %330 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %331 = load <16 x float>, ptr %330, align 64, !llvm.access.group !71
  %332 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.5.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %333 = load <16 x float>, ptr %332, align 64, !llvm.access.group !71
  %add64.i.i.3 = fadd <16 x float> %331, %333
  %334 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add64.i.i.3, ptr %334, align 64, !llvm.access.group !71
  %335 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %336 = load <16 x float>, ptr %335, align 64, !llvm.access.group !71
  %337 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.7.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %338 = load <16 x float>, ptr %337, align 64, !llvm.access.group !71
  %add65.i.i.3 = fadd <16 x float> %336, %338
  %339 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add65.i.i.3, ptr %339, align 64, !llvm.access.group !71
  %340 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %341 = load <16 x float>, ptr %340, align 64, !llvm.access.group !71
  %342 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.6.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  %343 = load <16 x float>, ptr %342, align 64, !llvm.access.group !71
  %add66.i.i.3 = fadd <16 x float> %341, %343
  %344 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.6, i64 3
  store <16 x float> %add66.i.i.3, ptr %344, align 64, !llvm.access.group !71
  %345 = add nuw nsw i64 %_local_id_y.i.6, 1
  %exitcond12.not = icmp eq i64 %345, 16
  br i1 %exitcond12.not, label %pregion_for_entry.pregion_for_init23.i.i.preheader, label %pregion_for_entry.pregion_for_init31.i.i, !llvm.loop !74

pregion_for_entry.pregion_for_init23.i.i.preheader: ; preds = %pregion_for_entry.pregion_for_init31.i.i
  %add68.i.i = add i32 %227, 32
  %346 = insertelement <4 x i32> poison, i32 %add68.i.i, i64 0
  %shuffle140 = shufflevector <4 x i32> %346, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %pregion_for_entry.pregion_for_init23.i.i

pregion_for_entry.pregion_for_init23.i.i:         ; preds = %pregion_for_entry.pregion_for_init23.i.i, %pregion_for_entry.pregion_for_init23.i.i.preheader
  %_local_id_y.i.7 = phi i64 [ %396, %pregion_for_entry.pregion_for_init23.i.i ], [ 0, %pregion_for_entry.pregion_for_init23.i.i.preheader ]
  %347 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %348 = load <16 x float>, ptr %347, align 64, !llvm.access.group !76
  %349 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %348, ptr %349, align 64, !llvm.access.group !76
  %350 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %351 = load <16 x float>, ptr %350, align 64, !llvm.access.group !76
  %352 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %351, ptr %352, align 64, !llvm.access.group !76
  %353 = getelementptr [1 x [16 x [4 x i32]]], ptr %.top.0140.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %354 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %355 = load <16 x float>, ptr %354, align 64, !llvm.access.group !76
  %356 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %355, ptr %356, align 64, !llvm.access.group !76
  %357 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  %358 = load <16 x float>, ptr %357, align 64, !llvm.access.group !76
  %359 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 0
  store <16 x float> %358, ptr %359, align 64, !llvm.access.group !76
  %360 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %361 = load <16 x float>, ptr %360, align 64, !llvm.access.group !76
  %362 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %361, ptr %362, align 64, !llvm.access.group !76
  %363 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %364 = load <16 x float>, ptr %363, align 64, !llvm.access.group !76
  %365 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %364, ptr %365, align 64, !llvm.access.group !76
  %366 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %367 = load <16 x float>, ptr %366, align 64, !llvm.access.group !76
  %368 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %367, ptr %368, align 64, !llvm.access.group !76
  %369 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  %370 = load <16 x float>, ptr %369, align 64, !llvm.access.group !76
  %371 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 1
  store <16 x float> %370, ptr %371, align 64, !llvm.access.group !76
  %372 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %373 = load <16 x float>, ptr %372, align 64, !llvm.access.group !76
  %374 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %373, ptr %374, align 64, !llvm.access.group !76
  %375 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %376 = load <16 x float>, ptr %375, align 64, !llvm.access.group !76
  %377 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %376, ptr %377, align 64, !llvm.access.group !76
  %378 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %379 = load <16 x float>, ptr %378, align 64, !llvm.access.group !76
  %380 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %379, ptr %380, align 64, !llvm.access.group !76
  %381 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  %382 = load <16 x float>, ptr %381, align 64, !llvm.access.group !76
  %383 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 2
  store <16 x float> %382, ptr %383, align 64, !llvm.access.group !76
  %384 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add63.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %385 = load <16 x float>, ptr %384, align 64, !llvm.access.group !76
  %386 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total0.0142.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %385, ptr %386, align 64, !llvm.access.group !76
  %387 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add64.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %388 = load <16 x float>, ptr %387, align 64, !llvm.access.group !76
  %389 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total1.0141.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %388, ptr %389, align 64, !llvm.access.group !76
  store <4 x i32> %shuffle140, ptr %353, align 16
  %390 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add66.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %391 = load <16 x float>, ptr %390, align 64, !llvm.access.group !76
  %392 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total3.0139.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %391, ptr %392, align 64, !llvm.access.group !76
  %393 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.add65.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  %394 = load <16 x float>, ptr %393, align 64, !llvm.access.group !76
  %395 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.total2.0138.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.7, i64 3
  store <16 x float> %394, ptr %395, align 64, !llvm.access.group !76
  %396 = add nuw nsw i64 %_local_id_y.i.7, 1
  %exitcond14.not = icmp eq i64 %396, 16
  br i1 %exitcond14.not, label %pregion_for_end28.i.i, label %pregion_for_entry.pregion_for_init23.i.i, !llvm.loop !79

pregion_for_end28.i.i:                            ; preds = %pregion_for_entry.pregion_for_init23.i.i
  %cmp.i.i.le.le = icmp ult i32 %add68.i.i, %16
  br i1 %cmp.i.i.le.le, label %pregion_for_entry.pregion_for_init63.i.i.backedge, label %pregion_for_entry.pregion_for_init.i.i.preheader

pregion_for_entry.pregion_for_init.i.i.preheader: ; preds = %pregion_for_end28.i.i
  %397 = shl i32 %.pocl_temp.3.i.i, 6
  %398 = zext i32 %div129.i.i to i64
  %399 = shl nuw nsw i32 %div129.i.i, 1
  %400 = zext i32 %399 to i64
  %401 = mul nuw nsw i32 %div129.i.i, 3
  %402 = zext i32 %401 to i64
  %403 = or i32 %mul23.i.i.le.le, 1
  %404 = or i32 %mul23.i.i.le.le, 2
  %405 = or i32 %mul23.i.i.le.le, 3
  %406 = insertelement <4 x i32> poison, i32 %mul23.i.i.le.le, i64 0
  %407 = insertelement <4 x i32> %406, i32 %403, i64 1
  %408 = insertelement <4 x i32> %407, i32 %404, i64 2
  %409 = insertelement <4 x i32> %408, i32 %405, i64 3
  %410 = insertelement <4 x i32> poison, i32 %397, i64 0
  %shuffle = shufflevector <4 x i32> %410, <4 x i32> poison, <4 x i32> zeroinitializer
  %411 = insertelement <4 x i32> poison, i32 %div129.i.i, i64 0
  %shuffle139 = shufflevector <4 x i32> %411, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %pregion_for_entry.pregion_for_init.i.i

pregion_for_entry.pregion_for_init39.i.i:         ; preds = %pregion_for_entry.pregion_for_init39.i.i.backedge, %pregion_for_entry.pregion_for_init39.i.i.preheader
  %_local_id_y.i.9 = phi i64 [ %_local_id_y.i.9.be, %pregion_for_entry.pregion_for_init39.i.i.backedge ], [ 0, %pregion_for_entry.pregion_for_init39.i.i.preheader ]
  %412 = getelementptr [1 x [16 x [4 x i64]]], ptr %.indvars.iv151.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %413 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %414 = load <16 x float>, ptr %413, align 64, !llvm.access.group !81
  %415 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %416 = load <16 x float>, ptr %415, align 64, !llvm.access.group !81
  %417 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %418 = load <16 x float>, ptr %417, align 64, !llvm.access.group !81
  %419 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %420 = load <16 x float>, ptr %419, align 64, !llvm.access.group !81
  %421 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %422 = load ptr, ptr %421, align 32, !llvm.access.group !81
  %423 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %424 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %425 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %426 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 0
  %427 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %428 = load <16 x float>, ptr %427, align 64, !llvm.access.group !81
  %429 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %430 = load <16 x float>, ptr %429, align 64, !llvm.access.group !81
  %431 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %432 = load <16 x float>, ptr %431, align 64, !llvm.access.group !81
  %433 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %434 = load <16 x float>, ptr %433, align 64, !llvm.access.group !81
  %435 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %436 = load ptr, ptr %435, align 8, !llvm.access.group !81
  %437 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %438 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %439 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %440 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 1
  %441 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %442 = load <16 x float>, ptr %441, align 64, !llvm.access.group !81
  %443 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %444 = load <16 x float>, ptr %443, align 64, !llvm.access.group !81
  %445 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %446 = load <16 x float>, ptr %445, align 64, !llvm.access.group !81
  %447 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %448 = load <16 x float>, ptr %447, align 64, !llvm.access.group !81
  %449 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %450 = load ptr, ptr %449, align 16, !llvm.access.group !81
  %451 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %452 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %453 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %454 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 2
  %455 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum3.0135.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %456 = load <16 x float>, ptr %455, align 64, !llvm.access.group !81
  %457 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum2.0134.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %458 = load <16 x float>, ptr %457, align 64, !llvm.access.group !81
  %459 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum1.0133.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %460 = load <16 x float>, ptr %459, align 64, !llvm.access.group !81
  %461 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.sum0.0132.ex_phi.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %462 = load <16 x float>, ptr %461, align 64, !llvm.access.group !81
  %463 = getelementptr [1 x [16 x [4 x ptr]]], ptr %.add.ptr39156.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %464 = load ptr, ptr %463, align 8, !llvm.access.group !81
  %465 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.0.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %466 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.1.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %467 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.2.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %468 = getelementptr [1 x [16 x [4 x <16 x float>]]], ptr %.3.pocl_context.i.i, i64 0, i64 0, i64 %_local_id_y.i.9, i64 3
  %469 = load <4 x i64>, ptr %412, align 32
  %470 = extractelement <4 x i64> %469, i64 0
  %471 = shl nuw nsw i64 %470, 6
  %add.ptr42.i.i = getelementptr inbounds float, ptr %422, i64 %471
  %472 = shl i64 %470, 2
  %idxprom45.i.i = and i64 %472, 4294967292
  %arrayidx46.i.i = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i
  %473 = load <16 x float>, ptr %arrayidx46.i.i, align 64, !tbaa !44, !llvm.access.group !81
  %474 = load float, ptr %add.ptr42.i.i, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i = insertelement <16 x float> poison, float %474, i64 0
  %splat.splat.i.i = shufflevector <16 x float> %splat.splatinsert.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %475 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i, <16 x float> %473, <16 x float> %420)
  store <16 x float> %475, ptr %423, align 64, !llvm.access.group !81
  %arrayidx49.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 1
  %476 = load float, ptr %arrayidx49.i.i, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i = insertelement <16 x float> poison, float %476, i64 0
  %splat.splat51.i.i = shufflevector <16 x float> %splat.splatinsert50.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %477 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i, <16 x float> %473, <16 x float> %418)
  store <16 x float> %477, ptr %424, align 64, !llvm.access.group !81
  %arrayidx53.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 2
  %478 = load float, ptr %arrayidx53.i.i, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i = insertelement <16 x float> poison, float %478, i64 0
  %splat.splat55.i.i = shufflevector <16 x float> %splat.splatinsert54.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %479 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i, <16 x float> %473, <16 x float> %416)
  store <16 x float> %479, ptr %425, align 64, !llvm.access.group !81
  %arrayidx57.i.i = getelementptr inbounds float, ptr %add.ptr42.i.i, i64 3
  %480 = load float, ptr %arrayidx57.i.i, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i = insertelement <16 x float> poison, float %480, i64 0
  %splat.splat59.i.i = shufflevector <16 x float> %splat.splatinsert58.i.i, <16 x float> poison, <16 x i32> zeroinitializer
  %481 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i, <16 x float> %473, <16 x float> %414)
  store <16 x float> %481, ptr %426, align 64, !llvm.access.group !81
  store <16 x float> %481, ptr %413, align 64, !llvm.access.group !81
  store <16 x float> %479, ptr %415, align 64, !llvm.access.group !81
  store <16 x float> %477, ptr %417, align 64, !llvm.access.group !81
  store <16 x float> %475, ptr %419, align 64, !llvm.access.group !81
  %482 = extractelement <4 x i64> %469, i64 1
  %483 = shl nuw nsw i64 %482, 6
  %add.ptr42.i.i.1 = getelementptr inbounds float, ptr %436, i64 %483
  %484 = shl i64 %482, 2
  %add44.i.i.1 = and i64 %484, 4294967292
  %idxprom45.i.i.1 = or i64 %add44.i.i.1, 1
  %arrayidx46.i.i.1 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.1
  %485 = load <16 x float>, ptr %arrayidx46.i.i.1, align 64, !tbaa !44, !llvm.access.group !81
  %486 = load float, ptr %add.ptr42.i.i.1, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.1 = insertelement <16 x float> poison, float %486, i64 0
  %splat.splat.i.i.1 = shufflevector <16 x float> %splat.splatinsert.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %487 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.1, <16 x float> %485, <16 x float> %434)
  store <16 x float> %487, ptr %437, align 64, !llvm.access.group !81
  %arrayidx49.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 1
  %488 = load float, ptr %arrayidx49.i.i.1, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.1 = insertelement <16 x float> poison, float %488, i64 0
  %splat.splat51.i.i.1 = shufflevector <16 x float> %splat.splatinsert50.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %489 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.1, <16 x float> %485, <16 x float> %432)
  store <16 x float> %489, ptr %438, align 64, !llvm.access.group !81
  %arrayidx53.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 2
  %490 = load float, ptr %arrayidx53.i.i.1, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.1 = insertelement <16 x float> poison, float %490, i64 0
  %splat.splat55.i.i.1 = shufflevector <16 x float> %splat.splatinsert54.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %491 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.1, <16 x float> %485, <16 x float> %430)
  store <16 x float> %491, ptr %439, align 64, !llvm.access.group !81
  %arrayidx57.i.i.1 = getelementptr inbounds float, ptr %add.ptr42.i.i.1, i64 3
  %492 = load float, ptr %arrayidx57.i.i.1, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.1 = insertelement <16 x float> poison, float %492, i64 0
  %splat.splat59.i.i.1 = shufflevector <16 x float> %splat.splatinsert58.i.i.1, <16 x float> poison, <16 x i32> zeroinitializer
  %493 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.1, <16 x float> %485, <16 x float> %428)
  store <16 x float> %493, ptr %440, align 64, !llvm.access.group !81
  store <16 x float> %493, ptr %427, align 64, !llvm.access.group !81
  store <16 x float> %491, ptr %429, align 64, !llvm.access.group !81
  store <16 x float> %489, ptr %431, align 64, !llvm.access.group !81
  store <16 x float> %487, ptr %433, align 64, !llvm.access.group !81
  %494 = extractelement <4 x i64> %469, i64 2
  %495 = shl nuw nsw i64 %494, 6
  %add.ptr42.i.i.2 = getelementptr inbounds float, ptr %450, i64 %495
  %496 = shl i64 %494, 2
  %add44.i.i.2 = and i64 %496, 4294967292
  %idxprom45.i.i.2 = or i64 %add44.i.i.2, 2
  %arrayidx46.i.i.2 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.2
  %497 = load <16 x float>, ptr %arrayidx46.i.i.2, align 64, !tbaa !44, !llvm.access.group !81
  %498 = load float, ptr %add.ptr42.i.i.2, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.2 = insertelement <16 x float> poison, float %498, i64 0
  %splat.splat.i.i.2 = shufflevector <16 x float> %splat.splatinsert.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %499 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.2, <16 x float> %497, <16 x float> %448)
  store <16 x float> %499, ptr %451, align 64, !llvm.access.group !81
  %arrayidx49.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 1
  %500 = load float, ptr %arrayidx49.i.i.2, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.2 = insertelement <16 x float> poison, float %500, i64 0
  %splat.splat51.i.i.2 = shufflevector <16 x float> %splat.splatinsert50.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %501 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.2, <16 x float> %497, <16 x float> %446)
  store <16 x float> %501, ptr %452, align 64, !llvm.access.group !81
  %arrayidx53.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 2
  %502 = load float, ptr %arrayidx53.i.i.2, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.2 = insertelement <16 x float> poison, float %502, i64 0
  %splat.splat55.i.i.2 = shufflevector <16 x float> %splat.splatinsert54.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %503 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.2, <16 x float> %497, <16 x float> %444)
  store <16 x float> %503, ptr %453, align 64, !llvm.access.group !81
  %arrayidx57.i.i.2 = getelementptr inbounds float, ptr %add.ptr42.i.i.2, i64 3
  %504 = load float, ptr %arrayidx57.i.i.2, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.2 = insertelement <16 x float> poison, float %504, i64 0
  %splat.splat59.i.i.2 = shufflevector <16 x float> %splat.splatinsert58.i.i.2, <16 x float> poison, <16 x i32> zeroinitializer
  %505 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.2, <16 x float> %497, <16 x float> %442)
  store <16 x float> %505, ptr %454, align 64, !llvm.access.group !81
  store <16 x float> %505, ptr %441, align 64, !llvm.access.group !81
  store <16 x float> %503, ptr %443, align 64, !llvm.access.group !81
  store <16 x float> %501, ptr %445, align 64, !llvm.access.group !81
  store <16 x float> %499, ptr %447, align 64, !llvm.access.group !81
  %506 = extractelement <4 x i64> %469, i64 3
  %507 = shl nuw nsw i64 %506, 6
  %add.ptr42.i.i.3 = getelementptr inbounds float, ptr %464, i64 %507
  %508 = shl i64 %506, 2
  %add44.i.i.3 = and i64 %508, 4294967292
  %idxprom45.i.i.3 = or i64 %add44.i.i.3, 3
  %arrayidx46.i.i.3 = getelementptr inbounds [128 x <16 x float>], ptr %25, i64 0, i64 %idxprom45.i.i.3
  %509 = load <16 x float>, ptr %arrayidx46.i.i.3, align 64, !tbaa !44, !llvm.access.group !81
  %510 = load float, ptr %add.ptr42.i.i.3, align 16, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert.i.i.3 = insertelement <16 x float> poison, float %510, i64 0
  %splat.splat.i.i.3 = shufflevector <16 x float> %splat.splatinsert.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %511 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat.i.i.3, <16 x float> %509, <16 x float> %462)
  store <16 x float> %511, ptr %465, align 64, !llvm.access.group !81
  %arrayidx49.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 1
  %512 = load float, ptr %arrayidx49.i.i.3, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert50.i.i.3 = insertelement <16 x float> poison, float %512, i64 0
  %splat.splat51.i.i.3 = shufflevector <16 x float> %splat.splatinsert50.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %513 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat51.i.i.3, <16 x float> %509, <16 x float> %460)
  store <16 x float> %513, ptr %466, align 64, !llvm.access.group !81
  %arrayidx53.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 2
  %514 = load float, ptr %arrayidx53.i.i.3, align 8, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert54.i.i.3 = insertelement <16 x float> poison, float %514, i64 0
  %splat.splat55.i.i.3 = shufflevector <16 x float> %splat.splatinsert54.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %515 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat55.i.i.3, <16 x float> %509, <16 x float> %458)
  store <16 x float> %515, ptr %467, align 64, !llvm.access.group !81
  %arrayidx57.i.i.3 = getelementptr inbounds float, ptr %add.ptr42.i.i.3, i64 3
  %516 = load float, ptr %arrayidx57.i.i.3, align 4, !tbaa !84, !llvm.access.group !81
  %splat.splatinsert58.i.i.3 = insertelement <16 x float> poison, float %516, i64 0
  %splat.splat59.i.i.3 = shufflevector <16 x float> %splat.splatinsert58.i.i.3, <16 x float> poison, <16 x i32> zeroinitializer
  %517 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %splat.splat59.i.i.3, <16 x float> %509, <16 x float> %456)
  store <16 x float> %517, ptr %468, align 64, !llvm.access.group !81
  %518 = add nuw nsw <4 x i64> %469, <i64 1, i64 1, i64 1, i64 1>
  store <4 x i64> %518, ptr %412, align 32
  store <16 x float> %517, ptr %455, align 64, !llvm.access.group !81
  store <16 x float> %515, ptr %457, align 64, !llvm.access.group !81
  store <16 x float> %513, ptr %459, align 64, !llvm.access.group !81
  store <16 x float> %511, ptr %461, align 64, !llvm.access.group !81
  %519 = add nuw nsw i64 %_local_id_y.i.9, 1
  %exitcond10.not = icmp eq i64 %519, 16
  br i1 %exitcond10.not, label %pregion_for_end44.i.i, label %pregion_for_entry.pregion_for_init39.i.i.backedge

pregion_for_entry.pregion_for_init39.i.i.backedge: ; preds = %pregion_for_end44.i.i, %pregion_for_entry.pregion_for_init39.i.i
  %_local_id_y.i.9.be = phi i64 [ %519, %pregion_for_entry.pregion_for_init39.i.i ], [ 0, %pregion_for_end44.i.i ]
  br label %pregion_for_entry.pregion_for_init39.i.i, !llvm.loop !86

pregion_for_end44.i.i:                            ; preds = %pregion_for_entry.pregion_for_init39.i.i
  %520 = extractelement <4 x i64> %518, i64 3
  %exitcond.not.i.i.le.le = icmp eq i64 %520, 32
  br i1 %exitcond.not.i.i.le.le, label %pregion_for_entry.pregion_for_init31.i.i.preheader, label %pregion_for_entry.pregion_for_init39.i.i.backedge

pregion_for_entry.pregion_for_init31.i.i.preheader: ; preds = %pregion_for_end44.i.i
  br label %pregion_for_entry.pregion_for_init31.i.i

pregion_for_end20.i.i:                            ; preds = %pregion_for_entry.pregion_for_init.i.i
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.conv6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total0.0142.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total1.0141.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 256, ptr nonnull %.top.0140.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total3.0139.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.total2.0138.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.indvars.iv151.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum3.0135.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum2.0134.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum1.0133.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.sum0.0132.ex_phi.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr39156.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.add.ptr157.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 512, ptr nonnull %.8.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %.cmp9130.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.7.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.6.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.5.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.4.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.3.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.2.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.1.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.0.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add66.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add65.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add64.pocl_context.i.i)
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %.add63.pocl_context.i.i)
  br label %_pocl_kernel_gram.exit

_pocl_kernel_gram.exit:                           ; preds = %pregion_for_end20.i.i, %pregion_for_end92.i.i
  ret void
}
